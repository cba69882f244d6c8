"""Turning a typst template and plain data into a PDF."""

import json
import re
import subprocess
import sys
import threading
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from django.http import HttpResponse
from django.utils.dateformat import format as format_date
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from rosters.paper.sizes import Paper

MEDIA_TYPE = "application/pdf"
# The folder that holds our packages, so that a template in any of them can import "/rosters/paper/theme.typ".
ROOT = Path(__file__).parents[2]
# Control characters, halves of surrogate pairs, and the marks that would turn the rest of a line round.
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
# The largest round takes hundreds of megabytes to set, so requests take turns and do not add up.
_PRESS = threading.Lock()
# One that hung would hold that lock, and in time every request thread.
SECONDS_TO_SET = 120


class Document(NamedTuple):
    """`title` names the file and stands at the foot of each page. The template reads `data` from the theme."""

    template: Path
    title: str
    data: Mapping[str, Any]
    day: date


def render_pdf(document: Document, paper: Paper) -> bytes:
    """The data travels as JSON, so nothing in it is ever read as markup. Only typst's own fonts are used."""
    job = {"title": document.title, "date": format_date(document.day, "j F Y"), "paper": paper, "data": document.data}
    press = [sys.executable, "-P", str(Path(__file__).with_name("press.py")), str(document.template), str(ROOT)]
    content = json.dumps(_printable(job)).encode()
    with _PRESS:
        return subprocess.run(press, input=content, stdout=subprocess.PIPE, check=True, timeout=SECONDS_TO_SET).stdout


def pdf_response(document: Document, paper: Paper) -> HttpResponse:
    disposition = content_disposition_header(False, f"{slugify(document.title) or 'musterbook'}.pdf")
    return HttpResponse(render_pdf(document, paper), MEDIA_TYPE, headers={"Content-Disposition": disposition})


def _printable(value: object) -> object:
    match value:
        case str():
            return UNPRINTABLE.sub(" ", value)
        case Mapping():
            return {key: _printable(inner) for key, inner in value.items()}
        case list() | tuple():
            return [_printable(inner) for inner in value]
    return value
