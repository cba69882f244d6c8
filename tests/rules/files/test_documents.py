import json
from contextlib import suppress
from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta

from rules.engine.record import Record
from rules.files.documents import MEGABYTE, UnreadableFile, read_document


class Player(Record, frozen=True):
    name: Annotated[str, Meta(max_length=20)]
    games: Annotated[int, Meta(ge=0, le=100)] = 0


class Club(Record, frozen=True):
    name: str
    open_to_all: bool = False
    night: Literal["monday", "friday"] = "monday"
    fee: int | None = None
    notes: Annotated[tuple[str, ...], Meta(max_length=3)] = ()
    players: tuple[Player, ...] = ()
    scores: dict[str, int] | None = None


def read(text):
    return read_document(text if isinstance(text, bytes) else text.encode(), Club)


def refusal(text):
    with pytest.raises(UnreadableFile) as refused:
        read(text)
    return str(refused.value)


@pytest.mark.parametrize(
    "text",
    [
        "name: Club\nfee: 5\nplayers:\n  - name: Ann\n    games: 2\nscores: {Ann: 3}\n",
        "---\r\n# Ours\r\nname: Club\r\nfee: 5\r\nplayers: [{name: Ann, games: 2}]\r\nscores:\r\n  Ann: 3\r\n---\r\n",
        '{"name": "Club", "fee": 5, "players": [{"name": "Ann", "games": 2}], "scores": {"Ann": 3}}',
        '\t{\n\t"name": "Club",\n\t"fee": 5,\n\t"players": [{"name": "Ann", "games": 2}],\n\t"scores": {"Ann": 3}\n}',
    ],
    ids=["yaml", "windows yaml", "json", "json with tabs"],
)
def test_yaml_and_json_read_alike(text):
    assert read(text) == Club("Club", fee=5, players=(Player("Ann", 2),), scores={"Ann": 3})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_encodings_that_editors_save(encoding):
    assert read("name: Zoë’s club".encode(encoding)).name == "Zoë’s club"


def test_json_may_escape_an_emoji_as_a_surrogate_pair():
    assert read(json.dumps({"name": "Club 🎲"})).name == "Club 🎲"


@pytest.mark.parametrize("name", ["a\x7f\x9bb", "\\ud83c\\udfb2", "\\🎲", 'a" :b', "a\tb"])
def test_json_that_is_not_yaml_keeps_its_text(name):
    escaped, raw = (json.dumps(name, ensure_ascii=is_ascii) for is_ascii in (True, False))

    assert read(f'\t{{"name"\n: {escaped}, "notes": [{raw}]}}') == Club(name, notes=(name,))


@pytest.mark.parametrize("name", ["No", "on", "007", "1:30", "1.50", "2026-03-14", "0x1F"])
def test_a_name_stays_as_typed(name):
    assert read(f"name: {name}").name == name


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("fee: 010", {"fee": 10}),
        ("fee: '5'", {"fee": 5}),
        ("fee: 5.0", {"fee": 5}),
        ("fee: null", {}),
        ("players:", {}),
        ("Open To All: Yes", {"open_to_all": True}),
        ("open-to-all: FALSE", {"open_to_all": False}),
        ("night: Friday", {"night": "friday"}),
        ("notes: Bring dice", {"notes": ("Bring dice",)}),
        ("notes: [Hates: Orks]", {"notes": ("Hates: Orks",)}),
        ("notes: ['null', '  padded  ']", {"notes": ("null", "padded")}),
    ],
)
def test_what_is_unambiguous_is_forgiven(line, expected):
    assert read(f"name: Club\n{line}") == Club("Club", **expected)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("fees: 5", "Line 2 (fees): unknown key 'fees'. The nearest is 'fee'."),
        ("name: Other", "Line 2 (name): this key is given twice."),
        ("Name: Other", "Line 2 (Name): this key is given twice."),
        ("fee: 2.5", "Line 2 (fee): expected a whole number, not '2.5'."),
        ("fee: 1,000", "Line 2 (fee): expected a whole number, not '1,000'."),
        ("fee: [5]", "Line 2 (fee): expected a single value, not a list or a set of keys."),
        ("open_to_all: maybe", "Line 2 (open_to_all): expected true or false, not 'maybe'."),
        ("night: sunday", "Line 2 (night): expected one of friday, monday, not 'sunday'."),
        ("notes: [a, null]", "Line 2 (notes > 2): a value is missing here."),
        ("scores:\n  Ann: many", "Line 3 (scores > Ann): expected a whole number, not 'many'."),
        ("players: [Ann]", "Line 2 (players > 1): expected keys and values, such as 'name: ...'."),
        ("players:\n  - name: Ann\n  - games: 1", "Line 4 (players > 2): the key 'name' is missing."),
        ('notes: ["\\0"]', "Line 2 (notes > 1): the text holds a character that cannot be stored."),
        ("notes: [&a x, *a]", "Line 2 (notes > 2): aliases (*name) are not supported; write the value out."),
        ("scores: {[a]: 1}", "Line 2 (scores): a key must be a plain word."),
        ("---\nname: Other", "The file holds more than one document (---); keep one."),
    ],
)
def test_a_fault_says_what_and_where(lines, message):
    assert refusal(f"name: Club\n{lines}") == message


@pytest.mark.parametrize(
    ("within", "past", "message"),
    [
        ("players: {name: A, games: 100}", "players: {name: A, games: 101}", "101 is more than the limit of 100."),
        ("players: {name: A, games: 0}", "players: {name: A, games: -1}", "-1 is less than the least allowed, 0."),
        (f"players: {{name: {'a' * 20}}}", f"players: {{name: {'a' * 21}}}", "are more than the limit of 20."),
        ("notes: [a, b, c]", "notes: [a, b, c, d]", "4 entries are more than the limit of 3."),
    ],
)
def test_a_limit_in_the_schema_is_named(within, past, message):
    assert read(f"name: Club\n{within}").name == "Club"
    assert refusal(f"name: Club\n{past}").endswith(message)


def test_a_file_may_be_one_megabyte():
    full = b"name: Club\n".ljust(MEGABYTE, b"#")

    assert read(full).name == "Club"
    assert refusal(full + b"#") == "The file is larger than the limit of 1 MB."


@pytest.mark.parametrize(("depth", "too_deep"), [(32, False), (33, True)])
def test_nesting_stops_at_32(depth, too_deep):
    assert ("nested deeper than the limit of 32" in refusal("[" * depth + "]" * depth)) is too_deep


def test_absurd_nesting_is_refused_without_exhausting_the_stack():
    assert "limit of 32" in refusal("[" * 100_000 + "]" * 100_000)


def test_broken_syntax_gives_its_line():
    assert refusal("name: Club\nfee: 5\n  night: friday").startswith("Line 3: this is not valid YAML or JSON")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "The file is empty."),
        (b"# Nothing yet\n", "The file is empty."),
        (b"PK\x03\x04\x00\x00", "This is not a text file."),
        (b"Just a note", "expected keys and values"),
        (b'\t{"name": "A", "name": "B"}', "Line 1 (name): this key is given twice."),
        (b'{"name": "\\ud83c"}', "Line 1: this is not valid YAML or JSON"),
        (b'{"name": "A", "\\ud83c": 1}', "Line 1: this is not valid YAML or JSON"),
    ],
)
def test_a_file_of_the_wrong_kind_is_refused(content, message):
    assert message in refusal(content)


KEYS = st.sampled_from(["name", "fee", "night", "notes", "players", "games", "scores", "open_to_all"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(
    st.binary(max_size=40)
    | st.text("name: -[]{},&*!|>?'\"#\n\t", max_size=40).map(str.encode)
    | st.dictionaries(KEYS, VALUES, max_size=3).map(lambda keys: json.dumps({"name": "Club", **keys}).encode())
)
def test_any_file_is_read_or_refused_and_never_crashes(content):
    with suppress(UnreadableFile):
        assert isinstance(read(content), Club)
