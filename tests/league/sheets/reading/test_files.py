import io
import zipfile
from datetime import date, datetime
from itertools import permutations

import pytest

from league.sheets.reading.files import read_file
from rules.engine.problems import Refused
from tests.league.sheets.files import HEADER, games_in, read, workbook

HEADINGS = ["Date", "Home", "Away", "Winner"]


@pytest.mark.parametrize(
    ("encoding", "one", "other"),
    [
        *(
            (encoding, "Jäger Kompanie", "Les Écorchés")
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp850")
        ),
        ("mac_roman", "Jäger Kompanie", "Mörk’s Écorchés"),
        ("mac_roman", "Señora's Blades", "Reds"),
        ("cp1252", "Señora’s Blades", "Ørn på Ås"),
        ("cp1252", "Garde à Vous", "Große Übel"),
        ("cp1250", "Żelazne Wilki", "Błękitna Straż"),
        ("cp1251", "Красные волки", "Стальная гвардия"),
    ],
)
def test_common_encodings(encoding, one, other):
    text = f"{HEADER}14/03/2026,{one},{other},{one}\n"
    assert games_in(text.encode(encoding)) == [f"{one} w, {other} l"]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("top", ["", "sep={}\r\n", "Our league, 2026; all results\n\n"])
def test_separators_under_titles(separator, top):
    rows = [HEADINGS, ["14.3.26", '"Reds, The"', "Blues", "Blues"]]
    text = top.format(separator) + "\r".join(separator.join(row) for row in rows)
    assert games_in(text) == ["Reds, The l, Blues w"]


@pytest.mark.parametrize(("separator", "other"), list(permutations(",;\t|", 2)))
@pytest.mark.parametrize("lines", [3, 400], ids=["short", "past the sample"])
def test_what_is_in_quoted_cells_does_not_choose_the_separator(separator, other, lines):
    note = f'A ""close"" game{other} long{other} and loud\n' * lines
    rows = [[*HEADINGS, "Notes"], *[["14.3.26", "Reds", "Blues", "Blues", f'"{note}"']] * 9]
    assert games_in("\n".join(map(separator.join, rows))) == ["Reds l, Blues w"] * 9


def test_an_unclosed_quotation_mark_does_not_swallow_later_games():
    with pytest.raises(Refused, match="Row 2 has a quotation mark"):
        read('Home,Away,Winner,Notes\nReds,Blues,Reds,"close\nReds,Blues,Blues,\n')


def test_a_merged_date_is_each_of_its_games():
    rows = [["League"], HEADINGS, [datetime(2026, 3, 4, 19), "Reds", "Blues", "Reds"], [None, "Ash", "Oak", "Oak"]]
    content = workbook(Games=[*rows, ["Thanks to all"]], merged=["A1:D1", "A3:A4", "A5:D5"])
    assert [game.day for game in read(content).games] == [date(2026, 3, 4)] * 2


def test_every_worksheet_of_results_is_read_once():
    march, april = ([HEADINGS, [46095, "Reds", "Blues", winner]] for winner in ("Reds", "Blues"))
    content = workbook(
        Table=[["Squad", "Won", "Lost", "Points"], ["Reds", 1, 1, 3], ["Blues", 1, 1, 3]],
        March=march,
        April=april,
        Copy=march,
        Fixtures=[HEADINGS, [46200, "Reds", "Blues"]],
        Old=[HEADINGS, [46000, "Ash", "Oak", "Ash"]],
        hidden=["Old"],
    )
    assert games_in(content) == ["Reds w, Blues l", "Reds l, Blues w"]
    assert read(content).games[1].place == "Row 2 of 'April'"


def repacked(content, change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(out, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return out.getvalue()


def test_a_formula_gives_the_value_it_was_saved_with():
    content = workbook(Games=[HEADINGS, [None, "Reds", "Blues", "=C2"]])
    saved = repacked(
        content,
        lambda xml: xml.replace(b'<c r="D2">', b'<c r="D2" t="str">').replace(b"<v />", b"<v>Blues</v>"),
    )
    assert games_in(saved) == ["Reds l, Blues w"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b",,,\n,,,\n", "is empty"),
        (b"PK\x03\x04 cut short", "is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old .xls"),
        (bytes(range(1, 256)), "not a spreadsheet"),
    ],
)
def test_what_is_not_a_sheet(content, message):
    with pytest.raises(Refused, match=message):
        read_file(content)


def test_the_size_limits():
    with pytest.raises(Refused, match="at most 10 MB"):
        read_file(b"x" * (10 * 2**20 + 1))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive, archive.open("a", "w") as part:
        for _ in range(101):
            part.write(bytes(2**20))
    with pytest.raises(Refused, match="at most 100 MB"):
        read_file(packed.getvalue())


def test_the_row_limit(monkeypatch):
    with pytest.raises(Refused, match="at most 20,000 rows"):
        read_file(b"a\n" * 30_000)
    monkeypatch.setattr("league.sheets.reading.games.MAX_ROWS", 3)
    assert len(games_in(HEADER + ",Reds,Blues,Reds\n" * 3)) == 3
    assert "at most 20,000 rows" in read(HEADER + ",Reds,Blues,Reds\n" * 4).lacks[0]
