"""Reads YAML or JSON that a person wrote, and says where it is wrong.

Every scalar is kept as text and converted by the schema, so a member called `No` or `007` keeps its name.
"""

import codecs
import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec
import yaml

from rules.engine.names import fold
from rules.engine.pack.checks.mistakes import Place
from rules.files.tidying import Tidier, TooManyFaults

MEGABYTE = 1024 * 1024
MAX_DEPTH = 32
MAX_VALUES = 500_000
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = {"", "~", "null", "Null", "NULL"}
_FENCE = re.compile(r"(\s*)```\w*")
_COLON_ON_A_LATER_LINE = re.compile(r'"( *[\r\n]\s*):')
_SURROGATE_PAIR = re.compile(r"\\\\|(\\ud[89ab]..\\ud[c-f]..)", re.IGNORECASE)
_CONTROL = re.compile("[\x7f-\x9f\ufffe\uffff]")

T = TypeVar("T")


class UnreadableFile(ValueError):
    """The message says what is wrong, and where."""


@dataclass
class Document:
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)

    def fault(self, place: Place, message: str) -> UnreadableFile:
        path = " > ".join(str(step + 1) if isinstance(step, int) else step[:60] for step in place)
        if line := self.lines.get(place):
            return UnreadableFile(f"Line {line} ({path}): {message}" if path else f"Line {line}: {message}")
        return UnreadableFile(f"At {path}: {message}" if path else message[0].upper() + message[1:])


def value_in(data: object, key: str) -> Any:
    """Look a key up before the schema has been applied, forgiving what the schema would."""
    pairs = data.items() if isinstance(data, dict) else ()
    return next((value for written, value in pairs if fold(written) == key), None)


def refuse_later_format(data: object, kind: str, current: int) -> None:
    """Look at `format` before the schema does, since a later one may have keys that this release does not know."""
    given = str(value_in(data, "format"))
    if given.isdecimal() and len(given) < 10 and int(given) > current:
        raise UnreadableFile(
            f"This {kind} is in format {given}, and this release reads format {current}. Upgrade Musterbook to read it."
        )


def read_document(content: bytes, schema: type[T], *, limit: int = MEGABYTE) -> T:
    """Return the file's content as `schema`, or raise UnreadableFile."""
    return convert_document(load_document(content, limit=limit), schema)


def load_document(content: bytes, *, limit: int = MEGABYTE) -> Document:
    if len(content) > limit:
        raise UnreadableFile(f"The file is larger than the limit of {limit // MEGABYTE} MB.")
    document = _parse(_as_typed(decode_text(content)))
    if document.data is None:
        raise UnreadableFile("The file is empty.")
    return document


def convert_document(document: Document, schema: type[T]) -> T:
    """Return the document as `schema`, or raise UnreadableFile at its first fault."""
    tidier = Tidier(most=1)
    try:
        return tidier.convert(document.data, schema)
    except TooManyFaults:
        raise document.fault(*tidier.faults[0]) from None
    except msgspec.ValidationError as error:
        raise UnreadableFile(str(error)) from error


def decode_text(content: bytes) -> str:
    encodings = ["utf-16"] if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else []
    for encoding in encodings or ["utf-8-sig", "cp1252"]:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise UnreadableFile("This is not a text file. Save it as YAML or JSON, in UTF-8.")


def _as_typed(text: str) -> str:
    """Undo what pasting from a chat or a web page adds: a code fence and no-break spaces. Line numbers stay."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    if (fence := _FENCE.match(text)) and text.rstrip().endswith("```"):
        return fence[1] + text[fence.end() :].rstrip().removesuffix("```")
    return text


def _hint(text: str, line: int, problem: str) -> str:
    """Name the usual causes of a syntax error found at this line. A stray comment may lie well above it."""
    lines = text.split("\n")[: line + 1]
    if any(near.lstrip().startswith("//") for near in lines):
        return " Start a comment with #, not //."
    if any(near.lstrip(" ").startswith("\t") for near in lines[-2:]):
        return " Indent with spaces, not tabs."
    if "mapping values are not allowed" in problem:
        return " Check its indentation, and put any text that has ': ' in quotes."
    return " Check its indentation against the lines above." if re.search("expected (key|'-')", problem) else ""


def _parse(text: str) -> Document:
    try:
        return _parse_yaml(text)
    except yaml.YAMLError as error:
        fault = _syntax_fault(text, error)
    if _is_json(text):
        with suppress(yaml.YAMLError):
            return _parse_yaml(_json_as_yaml(text))
    raise fault


def _syntax_fault(text: str, error: yaml.YAMLError) -> UnreadableFile:
    mark = getattr(error, "problem_mark", None)
    problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable text")
    if "nesting depth" in str(problem):
        # Some versions of libyaml reach a limit of their own while they look ahead.
        return UnreadableFile(f"The file is nested deeper than the limit of {MAX_DEPTH}.")
    where = f"Line {mark.line + 1}: this" if mark else "This"
    hint = _hint(text, mark.line, str(problem)) if mark else ""
    return UnreadableFile(f"{where} is not valid YAML or JSON ({problem}).{hint}")


def _is_json(text: str) -> bool:
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError:
        return False
    except RecursionError:
        raise UnreadableFile(f"The file is nested deeper than the limit of {MAX_DEPTH}.") from None
    return True


def _json_as_yaml(text: str) -> str:
    """Respell what JSON allows and YAML does not, so that both have the same limits, and faults have their lines."""
    text = _COLON_ON_A_LATER_LINE.sub(r'":\1', text.replace("\t", " "))
    text = _SURROGATE_PAIR.sub(lambda found: json.loads(f'"{found[0]}"') if found[1] else found[0], text)
    return _CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _parse_yaml(text: str) -> Document:
    """Build from the parser's events, so that depth and aliases are refused before they cost anything."""
    document = Document()
    events = yaml.parse(text, Loader=_LOADER)

    def build(event: Any, place: Place) -> Any:
        line = event.start_mark.line + 1
        document.lines.setdefault(place, line)
        if len(document.lines) > MAX_VALUES:
            raise UnreadableFile(f"Line {line}: the file has more values than the limit of {MAX_VALUES:,}.")
        if isinstance(event, yaml.AliasEvent):
            raise document.fault(place, "aliases (*name) are not supported; write the value out.")
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in _NULLS else event.value
        if len(place) >= MAX_DEPTH:
            raise UnreadableFile(f"Line {line}: the file is nested deeper than the limit of {MAX_DEPTH}.")
        if isinstance(event, yaml.SequenceStartEvent):
            values: list[Any] = []
            while not isinstance(inner := next(events), yaml.SequenceEndEvent):
                values.append(build(inner, (*place, len(values))))
            return values
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent) or key.start_mark is None:
                raise document.fault(place, "a key must be a plain word.")
            document.lines[*place, key.value] = key.start_mark.line + 1
            if key.value in mapping:
                raise document.fault((*place, key.value), "this key is given twice.")
            mapping[key.value] = build(next(events), (*place, key.value))
        return mapping

    for event in events:
        if isinstance(event, yaml.NodeEvent) and (data := build(event, ())) is not None:
            if document.data is not None:
                raise UnreadableFile("The file holds more than one document (---); keep one.")
            document.data = data
    return document
