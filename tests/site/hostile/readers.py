"""Each reader takes one kind of outlet as its own program would, asserts that it is inert, and gives its text."""

import csv
import email
import email.policy
import io
import json
import re
from html.parser import HTMLParser
from zipfile import ZipFile

import icalendar
import openpyxl
import pypdf
import yaml

from tests.site.hostile.text import OVERRIDES

FORMULA = tuple("=+-@\t\r")
PLAIN_FILE_NAME = r"[\w@+-][\w@+.-]*"
LINKS = ("href", "src", "action", "formaction", "hx-get", "hx-post", "xlink:href")
NOT_TYPED_INTO = {"hidden", "checkbox", "radio", "number", "date", "time", "datetime-local", "file", "password"}


def shown(text):
    """For text that a person reads, where an override would turn round the words after a name."""
    assert not OVERRIDES.search(text), "A right-to-left override is left open."
    return text


class Html(HTMLParser):
    """`fields` has what each text box holds, and `fragments` the addresses that htmx would fetch."""

    def __init__(self, source):
        super().__init__()
        self.texts, self.fields, self.fragments, self._box = [], [], set(), None
        # Inside a title, a script or a text area this would be no element, but the same flaw could close them.
        assert not re.search("<zq|<svg zq", source), "Markup is not escaped."
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        attrs = {name: value or "" for name, value in attrs}
        assert not any("zq" in name for name in attrs), f"Text has broken out of an attribute of <{tag}>."
        for name, value in attrs.items():
            assert not (name in LINKS and re.match(r"(\w+:)?//zq", value)), "Text has become a link."
            assert not ("zq" in value and name.startswith(("on", "hx-on", "style"))), f"Text is in {name}."
        self.texts += attrs.values()
        if "hx-get" in attrs:
            self.fragments.add(attrs["hx-get"])
        is_box = tag == "textarea" or (tag == "input" and attrs.get("type") not in NOT_TYPED_INTO)
        if is_box and "name" in attrs and "readonly" not in attrs:
            self.fields.append([attrs["name"], attrs.get("value", "")])
            self._box = self.fields[-1] if tag == "textarea" else None

    def handle_endtag(self, tag):
        self._box = None

    def handle_data(self, data):
        self.texts.append(data)
        if self._box:
            self._box[1] += data


def read_html(content):
    return shown("".join(Html(content.decode()).texts))


def read_pdf(content):
    """Had typst read the text as markup, `#panic()` would have stopped it."""
    pages = pypdf.PdfReader(io.BytesIO(content)).pages
    assert not any("zq.test" in str(note.get_object()) for page in pages for note in page.annotations or ())
    return shown("".join(page.extract_text() for page in pages))


def read_csv(content):
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    assert len(set(map(len, rows))) == 1, "Text has made a row or a column."
    assert not [cell for row in rows for cell in row if cell.startswith(FORMULA) and "zq" in cell]
    return shown(" ".join(cell for row in rows for cell in row))


def read_xlsx(content):
    cells = [cell for sheet in openpyxl.load_workbook(io.BytesIO(content)) for row in sheet for cell in row]
    assert not [cell.value for cell in cells if cell.data_type == "f" or cell.hyperlink]
    # Without the prefix, it would become a formula as soon as someone edited the cell.
    assert all(cell.quotePrefix for cell in cells if cell.data_type == "s" and cell.value.startswith(FORMULA))
    return shown(" ".join(str(cell.value) for cell in cells))


def read_calendar(content):
    assert not re.search(rb"(?im)^zq|\r(?!\n)|(?<!\r)\n", content), "Text has started a line."
    parts = icalendar.Calendar.from_ical(content).walk()
    assert not any(part.errors or "\n" in part.get("summary", "") for part in parts)
    return shown(" ".join(str(value) for part in parts for value in part.values()))


def _strings(value):
    if isinstance(value, dict):
        assert "Zq" not in value, "Text has become a key."
        value = [*value, *value.values()]
    return " ".join(map(_strings, value)) if isinstance(value, list) else str(value)


def read_json(content):
    """Data is for programs, and keeps every character."""
    return _strings(json.loads(content))


def read_yaml(content):
    return _strings(yaml.safe_load(content))


def read_zip(content):
    archive, readers = ZipFile(io.BytesIO(content)), {"json": read_json, "yaml": read_yaml}
    assert all(re.fullmatch(f"({PLAIN_FILE_NAME}/)?{PLAIN_FILE_NAME}", name) for name in archive.namelist())
    return " ".join(readers[name.rpartition(".")[2]](archive.read(name)) for name in archive.namelist())


def read_fixed_text(content):
    assert b"zq>" not in content
    return ""


def read_file_name(disposition):
    assert re.fullmatch(f'(attachment|inline); filename="{PLAIN_FILE_NAME}"', disposition)
    return disposition


def read_mail(sent):
    mail = email.message_from_bytes(sent.message().as_bytes(), policy=email.policy.default)
    assert (mail.get_content_type(), len(mail["To"].addresses), mail["Zq"]) == ("text/plain", 1, None)
    assert not re.search("[\r\n]", mail["Subject"])
    return shown(f"{mail['Subject']} {mail.get_content()}")


def read_discord(post):
    """All but our own bold heading and closing link must be escaped."""
    assert post["allowed_mentions"] == {"parse": []}
    typed = " ".join(re.fullmatch(r"\*\*(.*?)\*\*\n(.*)\n<[^\s<>]+>", post["content"], re.DOTALL).groups())
    assert not re.search(r"[*_~`|<>\[\]#@:]", re.sub(r"\\.", "", typed)), "Markdown is not escaped."
    assert not re.search("@(everyone|here)", typed)
    return shown(re.sub(r"\\(.)", r"\1", typed))


BY_MEDIA_TYPE = {
    "text/html": read_html,
    "application/pdf": read_pdf,
    "text/csv": read_csv,
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": read_xlsx,
    "text/calendar": read_calendar,
    "application/json": read_json,
    "application/yaml": read_yaml,
    "application/zip": read_zip,
    **dict.fromkeys(("text/plain", "text/javascript", "application/schema+json"), read_fixed_text),
}
