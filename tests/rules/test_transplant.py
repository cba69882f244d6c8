import pytest
from msgspec.structs import replace

from rules.engine.squad import Gear, Pick
from rules.engine.transplant import check_known, knowing
from tests.rules.builders import PACK, legal_squad
from tests.rules.company.companies import BOOK, seasoned

SQUAD = legal_squad("Imperial Guard").with_leader("Sword").squad


def with_leader(**changes):
    return replace(SQUAD, members=(replace(SQUAD.members[0], **changes), *SQUAD.members[1:]))


@pytest.mark.parametrize(
    "squad",
    [
        replace(SQUAD, faction="new"),
        replace(SQUAD, options=(Pick("new"),)),
        replace(SQUAD, stash=(Gear("new"), Gear("new"))),
        replace(SQUAD, assets=("new",)),
        replace(SQUAD, ruins=("new",)),
        with_leader(unit="new"),
        with_leader(hired_as="new"),
        with_leader(options=(Pick("new"),)),
        with_leader(gear=(Gear("new"),)),
        with_leader(gear=(Gear("general-sword", "new"),)),
        with_leader(skills=(Pick("new"),)),
        with_leader(injuries=("new",)),
    ],
)
def test_an_id_that_the_rules_lack_is_found_wherever_a_squad_keeps_it(squad):
    assert [(problem.code, problem.subject) for problem in check_known(PACK, squad)] == [("unknown-name", "new")]


def test_rules_that_know_the_whole_squad_are_left_as_they_are():
    assert knowing(PACK, BOOK, SQUAD) is PACK


def test_what_came_later_is_readable_and_banned_and_the_rest_is_as_it_was():
    widened = knowing(PACK, BOOK, seasoned().squad)

    for kind in ("units", "items", "skills", "assets"):
        old, later = getattr(PACK, kind), getattr(BOOK, kind)
        assert getattr(widened, kind) == {key: replace(entry, banned=True) for key, entry in later.items()} | old
    for kind in (
        "factions",
        "upgrades",
        "traits",
        "injuries",
        "roles",
        "lists",
        "skill_lists",
        "asset_lists",
        "options",
        "rulings",
    ):
        assert getattr(widened, kind) == getattr(BOOK, kind) | getattr(PACK, kind)
    for kind in ("maximums", "tracks", "injuries", "advances"):
        assert getattr(widened.tables, kind) == getattr(BOOK.tables, kind) | getattr(PACK.tables, kind)
