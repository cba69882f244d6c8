"""Fills in a page's form as a browser would: with what the page holds, plus the answers given."""

from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.textarea, self.select = [], None, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "form":
            self.forms.append((attrs.get("action", ""), {}, set()))
        elif tag in ("input", "select", "textarea"):
            _, values, names = self.forms[-1]
            names.add(name)
            self.textarea, self.select = (name if tag == kind else None for kind in ("textarea", "select"))
            is_choice = attrs.get("type") in ("checkbox", "radio")
            if tag == "input" and (not is_choice or "checked" in attrs):
                values.setdefault(name, []).append(attrs.get("value", "on" if is_choice else ""))
        elif tag == "option" and "selected" in attrs:
            self.forms[-1][1][self.select] = [attrs["value"]]

    def handle_data(self, data):
        if self.textarea:
            self.forms[-1][1][self.textarea] = [data.removeprefix("\n")]

    def handle_endtag(self, tag):
        self.textarea = None


class Form:
    """The page's first form with `action` in its address. `names` are all its fields, and `values` those it sends."""

    def __init__(self, response, action=""):
        parser = _Forms()
        parser.feed(response.text)
        self.client = response.client
        forms = [(address or response.wsgi_request.get_full_path(), *rest) for address, *rest in parser.forms]
        self.action, self.values, self.names = next(form for form in forms if action in form[0])

    def send(self, answers=None, *, headers=None, **more):
        answers = {**(answers or {}), **more}
        assert set(answers) - {"do", "as_organiser"} <= self.names, "The form has no such field."
        return self.client.post(self.action, self.values | answers, headers=headers)


def field(entry, *parts):
    return "-".join([f"s{entry.pk}", *parts])


def problems(response):
    return " ".join(problem.message for problem in response.context["problems"])
