"""Makes requests that leave no trace, and reads the links and forms in the answers."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin

from django.apps import apps
from django.db import connection, transaction
from django.test import Client

from tests.league.club import user

# Kept up by merely reading a page.
BOOKKEEPING = {"Session", "Notice", "CalendarLink", "Edition"}


@dataclass
class Form:
    """`values` are what it sends untouched, with something in each field that must be filled."""

    action: str
    method: str
    values: dict = field(default_factory=dict)
    names: set = field(default_factory=set)
    buttons: list = field(default_factory=list)

    def submissions(self):
        for action, pressed in self.buttons or [(self.action, {})]:
            yield action or self.action, self.values | pressed


class Page(HTMLParser):
    def __init__(self, path, html):
        super().__init__()
        self.path, self.links, self.names, self._forms, self._owner, self._open = path, set(), set(), {}, None, None
        self.feed(html)
        self.forms = list(self._forms.values())

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.names |= {tag, *attrs}
        if tag == "a" and "href" in attrs:
            self.links.add(urljoin(self.path, attrs["href"]).partition("#")[0])
        elif tag == "form":
            self._owner = self._forms.setdefault(attrs.get("id", len(self._forms)), Form("", ""))
            self._owner.action = urljoin(self.path, attrs.get("action")).partition("#")[0]
            self._owner.method = attrs.get("method", "get")
        elif tag == "option" and self._open:
            form, name = self._open
            if "selected" in attrs or name not in form.values:
                form.values[name] = [attrs.get("value", "")]
        elif tag in ("input", "select", "textarea", "button") and "disabled" not in attrs:
            form = self._forms.setdefault(attrs["form"], Form("", "")) if "form" in attrs else self._owner
            if form:
                self._add(form, tag, attrs)

    def _add(self, form, tag, attrs):
        name, value, kind = attrs.get("name"), attrs.get("value") or "", attrs.get("type")
        if tag == "button" and kind != "button":
            action = urljoin(self.path, attrs["formaction"]) if "formaction" in attrs else None
            form.buttons.append((action, {name: [value]} if name else {}))
        if tag == "button" or name in (None, "csrfmiddlewaretoken"):
            return
        form.names.add(name)
        if tag == "select":
            self._open = form, name
        elif kind in ("checkbox", "radio"):
            if "checked" in attrs or (kind == "radio" and name not in form.values):
                form.values[name] = [*(form.values.get(name, []) if kind == "checkbox" else []), value or "on"]
        elif kind != "file":
            filler = {"number": "1", "date": "2030-01-01"}.get(kind, "Words") if "required" in attrs else ""
            form.values.setdefault(name, []).append(value or filler)

    def handle_endtag(self, tag):
        self._open = None if tag == "select" else self._open
        self._owner = None if tag == "form" else self._owner


def _rows():
    models = [model for model in apps.get_models(include_auto_created=True) if model.__name__ not in BOOKKEEPING]
    return {model.__name__: list(model._base_manager.order_by("pk").values_list()) for model in models}


class Browser:
    """Logged in as `username`, if there is one. Responses have `queries`, and any exception as `exc_info`."""

    def __init__(self, username=None, *, headers=None):
        self.client = Client(raise_request_exception=False, headers=headers)
        if username:
            self.client.force_login(user(username))
        self.cookies = self.client.cookies.output(attrs=[], header="", sep=";")

    def request(self, method, path, data=None, *, then=None, **options):
        queries = []

        def note(execute, sql, *rest):
            if "SAVEPOINT" not in sql:
                queries.append(sql)
            return execute(sql, *rest)

        self.client.cookies.clear()
        self.client.cookies.load(self.cookies)
        with transaction.atomic():
            with connection.execute_wrapper(note):
                response = getattr(self.client, method)(path, data, **options)
            response.queries = queries
            if then and not all(sql.startswith("SELECT") for sql in queries):
                then(response)
            transaction.set_rollback(True)
        return response

    def changes(self, path, data, *, method="post", **options):
        """Post, and name the tables that differ afterwards."""
        after = {}
        response = self.request(method, path, data, then=lambda _: after.update(_rows()), **options)
        before = _rows() if after else {}
        return response, [name for name in after if after[name] != before[name]]
