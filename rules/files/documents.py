"""Reads YAML or JSON that a person wrote, and says where it is wrong.

Every scalar is kept as text and converted by the schema, so a member called `No` or `007` keeps its name.
"""

import codecs
import json
import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
import yaml
from msgspec import inspect

from rules.engine.names import fold, suggest

MEGABYTE = 1024 * 1024
MAX_DEPTH = 32
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = {"", "~", "null", "Null", "NULL"}
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_FENCE = re.compile(r"(\s*)```\w*")
_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,12}(\.0*)?")

T = TypeVar("T")
Place = tuple[str | int, ...]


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
    tidied = _Tidier(document).tidy(document.data, _type_of(cast(type, schema)), ())
    try:
        return msgspec.convert(tidied, schema, strict=False)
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


def _hint(text: str, line: int) -> str:
    """Name the usual causes of a syntax error found at this line. A stray comment may lie well above it."""
    lines = text.split("\n")[: line + 1]
    if any(near.lstrip().startswith("//") for near in lines):
        return " Start a comment with #, not //."
    return " Indent with spaces, not tabs." if any(near.lstrip(" ").startswith("\t") for near in lines[-2:]) else ""


def _parse(text: str) -> Document:
    try:
        return _parse_yaml(text)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable text")
        if "nesting depth" in str(problem):
            # Some versions of libyaml reach a limit of their own while they look ahead.
            raise UnreadableFile(f"The file is nested deeper than the limit of {MAX_DEPTH}.") from None
        where = f"Line {mark.line + 1}: this" if mark else "This"
        hint = _hint(text, mark.line) if mark else ""
        fault = UnreadableFile(f"{where} is not valid YAML or JSON ({problem}).{hint}")
    # JSON is nearly YAML, but may also hold tabs and surrogate pairs.
    try:
        return Document(json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=_without_repeats))
    except (json.JSONDecodeError, RecursionError):
        raise fault from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise UnreadableFile(f"The key '{key[:60]}' is given twice.")
        mapping[key] = value
    return mapping


def _parse_yaml(text: str) -> Document:
    """Build from the parser's events, so that depth and aliases are refused before they cost anything."""
    document = Document()
    events = yaml.parse(text, Loader=_LOADER)

    def build(event: Any, place: Place) -> Any:
        line = event.start_mark.line + 1
        document.lines.setdefault(place, line)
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


@cache
def _type_of(schema: type) -> inspect.Type:
    return inspect.type_info(schema)


class _Tidier:
    """Walks the data beside its schema, forgiving what is unambiguous and locating what is not."""

    def __init__(self, document: Document) -> None:
        self.fault = document.fault

    def tidy(self, value: Any, kind: inspect.Type, place: Place) -> Any:
        match kind:
            case inspect.UnionType():
                if value is None and kind.includes_none:
                    return None
                return self.tidy(value, self._branch(value, kind, place), place)
            case inspect.AnyType():
                return value
            case inspect.StructType():
                return self._struct(self._mapping(value, place), kind, place)
            case inspect.DictType():
                mapping = self._mapping(value, place)
                return {key: self.tidy(inner, kind.value_type, (*place, key)) for key, inner in mapping.items()}
            case inspect.VarTupleType():
                values = value if isinstance(value, list) else [value]
                if kind.max_length is not None and len(values) > kind.max_length:
                    raise self.fault(place, f"{len(values)} entries are more than the limit of {kind.max_length}.")
                return [self.tidy(inner, kind.item_type, (*place, index)) for index, inner in enumerate(values)]
        if value is None:
            raise self.fault(place, "a value is missing here.")
        if isinstance(value, dict) and len(value) == 1 and isinstance(kind, inspect.StrType):
            # An unquoted `Name: Argument` in a list reads as a mapping.
            ((name, argument),) = value.items()
            value = f"{name}: {argument}" if isinstance(argument, str) else value
        if isinstance(value, dict | list):
            raise self.fault(place, "expected a single value, not a list or a set of keys.")
        return self._scalar(str(value).strip(), kind, place)

    def _mapping(self, value: Any, place: Place) -> dict[str, Any]:
        if value is not None and not isinstance(value, dict):
            raise self.fault(place, "expected keys and values, such as 'name: ...'.")
        return value or {}

    def _branch(self, value: Any, kind: inspect.UnionType, place: Place) -> inspect.Type:
        branches = [branch for branch in kind.types if not isinstance(branch, inspect.NoneType)]
        structs = [branch for branch in branches if isinstance(branch, inspect.StructType)]
        if not structs or not isinstance(value, dict):
            return next((branch for branch in branches if not isinstance(branch, inspect.StructType)), branches[0])
        if not (key := structs[0].tag_field):
            return structs[0]
        tagged = {str(struct.tag): struct for struct in structs}
        if (tag := str(value.get(key))) not in tagged:
            raise self.fault(place, f"there is no {key} '{tag}'.{suggest(tag, tagged)}")
        return tagged[tag]

    def _struct(self, mapping: dict[str, Any], kind: inspect.StructType, place: Place) -> dict[str, Any]:
        fields = {fold(known.encode_name): known for known in kind.fields}
        tidied: dict[str, Any] = {kind.tag_field: kind.tag} if kind.tag_field else {}
        for key, value in mapping.items():
            if key == kind.tag_field:
                continue
            if (known := fields.get(fold(key))) is None:
                nearest = suggest(key, (known.encode_name for known in kind.fields))
                raise self.fault((*place, key), f"unknown key '{key[:60]}'.{nearest}")
            if known.encode_name in tidied:
                raise self.fault((*place, key), "this key is given twice.")
            if value is not None or known.required:
                tidied[known.encode_name] = self.tidy(value, known.type, (*place, key))
        for known in kind.fields:
            if known.required and known.encode_name not in tidied:
                raise self.fault(place, f"the key '{known.encode_name}' is missing.")
        return tidied

    def _scalar(self, text: str, kind: inspect.Type, place: Place) -> Any:
        shown = text[:60]
        match kind:
            case inspect.IntType():
                if not _WHOLE_NUMBER.fullmatch(text):
                    raise self.fault(place, f"expected a whole number, not '{shown}'.")
                number = int(text.partition(".")[0])
                if kind.ge is not None and number < kind.ge:
                    raise self.fault(place, f"{number} is less than the least allowed, {kind.ge}.")
                if kind.le is not None and number > kind.le:
                    raise self.fault(place, f"{number} is more than the limit of {kind.le}.")
                return number
            case inspect.BoolType():
                if text.lower() not in _BOOLEANS:
                    raise self.fault(place, f"expected true or false, not '{shown}'.")
                return _BOOLEANS[text.lower()]
            case inspect.LiteralType():
                if (choice := next((v for v in kind.values if fold(str(v)) == fold(text)), None)) is None:
                    raise self.fault(place, f"expected one of {', '.join(map(str, kind.values))}, not '{shown}'.")
                return choice
            case inspect.StrType():
                if kind.max_length is not None and len(text) > kind.max_length:
                    raise self.fault(place, f"{len(text)} characters are more than the limit of {kind.max_length}.")
                if re.search("[\0\ud800-\udfff]", text):
                    raise self.fault(place, "the text holds a character that cannot be stored.")
        return text
