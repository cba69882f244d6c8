"""Walks plain data beside its schema, forgiving what is unambiguous and locating what is not."""

import re
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect
from rapidfuzz import fuzz, process

from rules.engine.names import fold, suggest
from rules.engine.pack.checks.mistakes import Mistake, Place

_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,12}(\.0*)?")
_NUMBER = re.compile(r"[+-]?(\d{1,12}(\.\d*)?|\.\d+)(e-\d{1,3})?")
# How alike, out of 100, an unknown key and a field must be for the one to be read as a slip for the other.
_SLIP = 70

T = TypeVar("T")


class TooManyFaults(Exception):
    """The walk stopped, with as many faults as were asked for."""


@cache
def _type_of(schema: type) -> inspect.Type:
    return inspect.type_info(schema)


@cache
def _folded(key: str) -> str:
    return fold(key)


def _stand_in(kind: inspect.Type) -> Any:
    """Return any value of the type."""
    match kind:
        case inspect.Metadata():
            return _stand_in(kind.type)
        case inspect.UnionType():
            return None if kind.includes_none else _stand_in(kind.types[0])
        case inspect.StructType():
            tag = {kind.tag_field: kind.tag} if kind.tag_field else {}
            return tag | {known.encode_name: _stand_in(known.type) for known in kind.fields if known.required}
        case inspect.LiteralType():
            return kind.values[0]
        case inspect.IntType() | inspect.FloatType():
            return kind.ge or 0
    blanks = {inspect.StrType: "", inspect.BoolType: False, inspect.DictType: {}, inspect.VarTupleType: []}
    return blanks.get(type(kind))


class Tidier:
    """Notes each fault and carries on, with a stand-in for whatever could not be read, up to `most` faults."""

    def __init__(self, most: int) -> None:
        self.most = most
        self.faults: list[Mistake] = []
        self.stand_ins: list[Place] = []
        self.slips: dict[Place, Place] = {}  # where each misspelt key should have been, and where it is

    def convert(self, data: Any, schema: type[T]) -> T:
        """The result is what the author meant only if `faults` is empty. Raise TooManyFaults."""
        return msgspec.convert(self.tidy(data, _type_of(cast(type, schema)), ()), schema, strict=False)

    def note(self, place: Place, message: str) -> None:
        self.faults.append(Mistake(place, message))
        if len(self.faults) >= self.most:
            raise TooManyFaults

    def replace(self, kind: inspect.Type, place: Place, message: str) -> Any:
        self.note(place, message)
        self.stand_ins.append(place)
        return _stand_in(kind)

    def tidy(self, value: Any, kind: inspect.Type, place: Place) -> Any:
        match kind:
            case inspect.UnionType():
                return None if value is None and kind.includes_none else self._union(value, kind, place)
            case inspect.Metadata():
                return self.tidy(value, kind.type, place)
            case inspect.AnyType():
                return value
            case inspect.StructType() | inspect.DictType() if not isinstance(value, dict | None):
                return self.replace(kind, place, "expected keys and values, such as 'name: ...'.")
            case inspect.StructType():
                return self.tidy_struct(value or {}, kind, place)
            case inspect.DictType():
                return {key: self.tidy(inner, kind.value_type, (*place, key)) for key, inner in (value or {}).items()}
            case inspect.VarTupleType():
                values = value if isinstance(value, list) else [value]
                if kind.max_length is not None and len(values) > kind.max_length:
                    message = f"{len(values)} entries are more than the limit of {kind.max_length}."
                    return self.replace(kind, place, message)
                return [self.tidy(inner, kind.item_type, (*place, index)) for index, inner in enumerate(values)]
        try:
            return _scalar(value, kind)
        except ValueError as error:
            return self.replace(kind, place, str(error))

    def _union(self, value: Any, kind: inspect.UnionType, place: Place) -> Any:
        branches = [branch for branch in kind.types if not isinstance(branch, inspect.NoneType)]
        structs = [branch for branch in branches if isinstance(branch, inspect.StructType)]
        if not structs or not isinstance(value, dict):
            plain = (branch for branch in branches if not isinstance(branch, inspect.StructType))
            return self.tidy(value, next(plain, branches[0]), place)
        if not (key := structs[0].tag_field):
            return self.tidy(value, structs[0], place)
        tagged = {str(struct.tag): struct for struct in structs}
        if not isinstance(tag := value.get(key), str):
            return self.replace(kind, place, f"the key '{key}' is missing.")
        if tag not in tagged:
            return self.replace(kind, place, f"there is no {key} '{tag[:60]}'.{suggest(tag, tagged)}")
        return self.tidy(value, tagged[tag], place)

    def tidy_struct(self, mapping: dict[str, Any], kind: inspect.StructType, place: Place) -> dict[str, Any]:
        fields = {_folded(known.encode_name): known for known in kind.fields}
        tidied: dict[str, Any] = {kind.tag_field: kind.tag} if kind.tag_field else {}
        given = {key: fold(key) for key in mapping if key != kind.tag_field}
        for key, folded in given.items():
            if (known := fields.get(folded)) is None:
                nearest = suggest(key, (known.encode_name for known in kind.fields))
                self.note((*place, key), f"unknown key '{key[:60]}'.{nearest}")
                # Reading a slip as what was meant finds the faults inside it, and none that follow from its loss.
                match = process.extractOne(folded[:120], list(fields), scorer=fuzz.ratio, score_cutoff=_SLIP)
                if not match or match[0] in given.values() or fields[match[0]].encode_name in tidied:
                    continue
                known = fields[match[0]]
                self.slips[*place, known.encode_name] = (*place, key)
            if known.encode_name in tidied:
                self.note((*place, key), "this key is given twice.")
            elif mapping[key] is not None or known.required:
                tidied[known.encode_name] = self.tidy(mapping[key], known.type, (*place, key))
        for known in kind.fields:
            if known.required and known.encode_name not in tidied:
                self.note(place, f"the key '{known.encode_name}' is missing.")
                self.stand_ins.append((*place, known.encode_name))
                tidied[known.encode_name] = _stand_in(known.type)
        return tidied


def _scalar(value: Any, kind: inspect.Type) -> Any:
    """Raise ValueError, with the fault as its message."""
    if value is None:
        raise ValueError("a value is missing here.")
    if isinstance(value, dict) and len(value) == 1 and isinstance(kind, inspect.StrType):
        # An unquoted `Name: Argument` in a list reads as a mapping.
        ((name, argument),) = value.items()
        value = f"{name}: {argument}" if isinstance(argument, str) else value
    if isinstance(value, dict | list):
        raise ValueError("expected a single value, not a list or a set of keys.")
    text = str(value).strip()
    shown = text[:60]
    match kind:
        case inspect.IntType():
            if not _WHOLE_NUMBER.fullmatch(text):
                raise ValueError(f"expected a whole number, not '{shown}'.")
            number = int(text.partition(".")[0])
            if kind.ge is not None and number < kind.ge:
                raise ValueError(f"{number} is less than the least allowed, {kind.ge}.")
            if kind.le is not None and number > kind.le:
                raise ValueError(f"{number} is more than the limit of {kind.le}.")
            return number
        case inspect.FloatType():
            if not _NUMBER.fullmatch(text):
                raise ValueError(f"expected a number such as 0.5, not '{shown}'.")
            return float(text)
        case inspect.BoolType():
            if text.lower() not in _BOOLEANS:
                raise ValueError(f"expected true or false, not '{shown}'.")
            return _BOOLEANS[text.lower()]
        case inspect.LiteralType():
            if (choice := next((v for v in kind.values if fold(str(v)) == fold(text)), None)) is None:
                raise ValueError(f"expected one of {', '.join(map(str, kind.values))}, not '{shown}'.")
            return choice
        case inspect.StrType():
            if kind.max_length is not None and len(text) > kind.max_length:
                raise ValueError(f"{len(text)} characters are more than the limit of {kind.max_length}.")
            if re.search("[\0\ud800-\udfff]", text):
                raise ValueError("the text holds a character that cannot be stored.")
    return text
