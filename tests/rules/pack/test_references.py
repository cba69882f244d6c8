"""Each field that names something is checked, and its mistake points at it."""

import pytest
from msgspec.structs import replace

from rules.engine.pack import effects
from rules.engine.pack.catalogue import Promotion
from rules.engine.pack.checks.entries import check_entries
from rules.engine.pack.checks.references import check_references
from rules.engine.pack.checks.tables import check_tables
from rules.engine.pack.match import Match
from rules.engine.pack.pack import Pack
from rules.engine.pack.tables import AdvanceRow, ImplantRow
from tests.rules.builders import PACK
from tests.rules.company.companies import BOOK

FIELDS = {
    "factions": {"rules": "trait"},
    "units": {
        "rules": "trait",
        "role": "role",
        "faction": "faction",
        "hired_by": "faction",
        "refuses": "faction",
        "maximums": "row of maximums",
        "lists": "list",
        "skills": "skill list",
        "fixed": "item",
        "follows": "unit",
        "needs_asset": "asset",
        "rulings": "ruling",
    },
    "items": {"faction": "faction", "needs_member": "unit", "only_for": "tag", "needs_item": "tag"},
    "injuries": {"fatal_after": "injury", "brings": "injury"},
    "assets": {"list": "asset list", "needs": "asset"},
    "skills": {"list": "skill list", "faction": "faction", "only_for": "tag"},
    "roles": {
        "track": "XP track",
        "advances": "advance table",
        "injuries": "injury table",
        "injuries_without_xp": "injury table",
    },
}


def with_copy(kind, book=BOOK, **changes):
    """Return the book with another entry, "copy", which is its first of that kind with these changes."""
    holder = book.ruleset if kind == "roles" else book.compiled
    entries = getattr(holder, kind)
    holder = replace(holder, **{kind: (*entries, replace(entries[0], id="copy", **changes))})
    return Pack(replace(book.compiled, ruleset=holder) if kind == "roles" else holder)


def with_tables(**changes):
    return Pack(replace(PACK.compiled, tables=replace(PACK.tables, **changes)))


def assert_dangles(pack, place, what):
    (mistake,) = (mistake for mistake in check_references(pack) if "'nowhere'" in mistake.message)
    assert mistake.place == place
    assert f" names the {what} 'nowhere'" in mistake.message


@pytest.mark.parametrize(("kind", "field"), [(kind, field) for kind in FIELDS for field in FIELDS[kind]])
def test_a_field_of_an_entry(kind, field):
    is_many = isinstance(getattr(next(iter(getattr(BOOK, kind).values())), field), tuple)

    pack = with_copy(kind, **{field: ("nowhere",) if is_many else "nowhere"})

    assert_dangles(pack, (kind, "copy", field, *[0] * is_many), FIELDS[kind][field])


@pytest.mark.parametrize(
    ("effect", "place", "what"),
    [
        (effects.IssueItem(item="nowhere"), ("item",), "item"),
        (effects.KnowSkill(skill="nowhere"), ("skill",), "skill"),
        (effects.CloseSkills(list="nowhere"), ("list",), "skill list"),
        (effects.Allowance(list="nowhere"), ("list",), "list"),
        (effects.RaiseMaximum(stat="nowhere"), ("stat",), "stat"),
        (effects.Hands(by=1, unless=("nowhere",)), ("unless", 0), "tag"),
        (effects.RequireItem(items=Match(tags=("nowhere",))), ("items", "tags", 0), "tag"),
        (effects.RequireItem(items=Match(unless=("nowhere",))), ("items", "unless", 0), "tag"),
    ],
)
def test_a_field_of_an_effect(effect, place, what):
    assert_dangles(with_copy("skills", effects=(effect,)), ("skills", "copy", "effects", 0, *place), what)


def test_a_promotion():
    place = ("units", "copy", "promotions", 0)

    assert_dangles(with_copy("units", promotions=(Promotion(to="nowhere"),)), (*place, "to"), "unit")
    assert_dangles(with_copy("units", promotions=(Promotion(to="copy", item="nowhere"),)), (*place, "item"), "item")


def test_a_factions_maximums():
    pack = with_copy("factions", role_maximums={"nowhere": 1}, options=())

    assert_dangles(pack, ("factions", "copy", "role_maximums", "nowhere"), "role")


def test_the_free_item():
    pack = Pack(replace(BOOK.compiled, ruleset=replace(BOOK.ruleset, free_item="nowhere")))

    assert_dangles(pack, ("ruleset", "free_item"), "item")


@pytest.mark.parametrize(("name", "message"), [("Nob", "another faction"), ("Praetorian", "needs a starting_xp")])
def test_a_promotion_keeps_a_member_in_its_faction_and_gaining_xp(name, message):
    higher = next(unit for unit in PACK.units.values() if unit.name == name)

    (mistake,) = check_entries(with_copy("units", PACK, promotions=(Promotion(to=higher.id),)))

    assert (mistake.place, message in mistake.message) == (("units", "copy", "promotions", 0), True)


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"rows": (AdvanceRow(up_to=12, stats=("S", "S")),)}, ("rows", 0, "stats")),
        ({"rows": (AdvanceRow(up_to=12, stats=("Luck",)),)}, ("rows", 0, "stats", 0)),
        ({"rows": (AdvanceRow(up_to=12, stats=("S",), nothing=True),)}, ("rows", 0)),
        ({"rows": (AdvanceRow(up_to=11, skill=True),)}, ("rows", 0, "up_to")),
        ({"rows": (AdvanceRow(up_to=12),)}, ("rows",)),
        ({"instead": "nowhere"}, ("instead",)),
    ],
)
def test_a_mistake_in_an_advance_table_points_at_its_cell(changes, place):
    pack = with_tables(advances={"hero": replace(PACK.tables.advances["hero"], **changes)})

    assert [mistake.place for mistake in check_tables(pack)] == [("tables", "advances", "hero", *place)]


def test_exploration_must_keep_a_die():
    pack = with_tables(exploration=replace(PACK.tables.exploration, keep=0))

    assert [mistake.place for mistake in check_tables(pack)] == [("tables", "exploration", "keep")]


def test_an_implant_table_covers_a_d6():
    pack = with_copy("injuries", implants=(ImplantRow(up_to=5, injury="copy"),))

    assert [mistake.place for mistake in check_tables(pack)] == [("injuries", "copy", "implants", 0, "up_to")]


@pytest.mark.parametrize(
    "limit", [{"faction": "orks"}, {"only_for": ("leader",)}, {"free_text": True}, {"per_squad": 1}]
)
def test_a_skill_that_is_rolled_for_is_open_to_all(limit):
    power = next(skill for skill in PACK.skills.values() if skill.list == "psychic")
    skills = tuple(replace(skill, **limit) if skill is power else skill for skill in PACK.compiled.skills)

    (mistake,) = check_entries(Pack(replace(PACK.compiled, skills=skills)))

    assert mistake.place == ("skills", power.id, "list")


def test_an_income_row_has_a_price_for_each_number_of_shards():
    first, *rest = PACK.tables.income.rows
    pack = with_tables(income=replace(PACK.tables.income, rows=(first, replace(rest[-1], pays=(1,)))))

    assert [mistake.place for mistake in check_tables(pack)] == [("tables", "income", "rows", 1, "pays")]
