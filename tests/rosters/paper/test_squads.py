from datetime import date
from subprocess import TimeoutExpired

import pytest
from msgspec.structs import replace

from rosters.paper.rendering import render_pdf
from rosters.paper.sizes import Paper
from rosters.paper.squads import Setting, member_cards, roster_sheet
from rosters.services import found_squad
from rosters.sheets.sheet import Sheet
from rules.engine.pack.overlay import OVERLAY_FORMAT, Overlay
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.squad import Pick
from rules.files.packs import shipped_pack
from rules.files.squad_file import read_squad
from tests.league.club import COMPANY, GUARD, user
from tests.rosters.paper.reading import A4, LETTER, Printout

pytestmark = pytest.mark.django_db
both_layouts = pytest.mark.parametrize("layout", [roster_sheet, member_cards])

VETERANS = b"""
ruleset: world-in-arms
faction: Imperial Guard
battles: 6
funds: 123
stash: [Flamer, Lasgun, Lasgun]
members:
  - {unit: Junior Officer, name: Halden, xp: 33, equipment: [Bolt Pistol],
     advances: [Step Aside], injuries: [Leg Wound]}
  - {unit: Guardsmen, name: Riflemen, count: 3, xp: 3, equipment: [Lasgun]}
"""
HERO_TRACK = [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90]
OLD_COMPANY = COMPANY.replace(b"name: Aldric", b"name: Aldric, xp: 130") + b"battles: 9\n"


def document_of(file, layout=roster_sheet, *, pack=None, names=(), skills=(), name="The Ninth"):
    loaded = read_squad(file)
    members = loaded.squad.members
    if skills:
        members = (replace(members[0], skills=skills), *members[1:])
    renamed = [replace(member, name=new) for member, new in zip(members, names, strict=False)]
    draft = replace(loaded.squad, name=name, members=(*renamed, *members[len(renamed) :]))
    squad = found_squad(pack=pack or loaded.pack, draft=draft, owner=user("ann"))
    return layout(Sheet(squad), Setting("Ash Wastes", loaded.pack, date(2030, 3, 14)))


def printed(document, paper=Paper.A4):
    return Printout(render_pdf(document, paper))


def test_a_press_that_takes_too_long_is_stopped_and_the_next_gets_its_turn(monkeypatch):
    document = document_of(GUARD)
    with monkeypatch.context() as patch:
        patch.setattr("rosters.paper.rendering.SECONDS_TO_SET", 0)
        with pytest.raises(TimeoutExpired):
            printed(document)

    assert "Halden" in printed(document)


def test_a_sheet_has_the_squad_its_holdings_and_its_rating_as_a_sum():
    sheet = printed(document_of(VETERANS))

    for text in ("The Ninth", "Imperial Guard · ann · Ash Wastes", "123cr", "Riflemen × 3", "2 × Lasgun", "Flamer"):
        assert text in sheet
    assert 'Bolt Pistol 12" 4 5' in sheet
    assert "33 XP, next advance at 36" in sheet
    assert "Ryan Downs" in sheet
    assert "14 March 2030" in sheet
    # An Officer with a Laspistol is 75 and has 20 XP; a Veteran with a Lasgun is 60 and has 8.
    assert "Halden 115 Riflemen 150 Marsh 76 Total 341" in printed(document_of(GUARD))


def test_a_company_has_its_own_words_a_hull_and_a_base():
    document = document_of(COMPANY)
    sheet = printed(document)

    assert "Wounds 5 Hull points 3" in sheet
    assert "Total 9" in sheet
    assert "0 EXP, next advance at 6" in sheet
    assert [title for title, _ in document.data["holdings"]][-1] == "At the base"
    assert document.data["members"][-1]["wounds"] == {"label": "Hull", "boxes": 3, "lost": 0}


@both_layouts
def test_only_the_rules_that_the_squad_uses_are_printed_each_once(layout):
    pack, paper = shipped_pack("world-in-arms"), printed(document_of(VETERANS, layout))
    texts = {rule.name: rule.text for rule in (*pack.skills.values(), *pack.injuries.values(), *pack.traits.values())}

    assert [paper.count(texts[name]) for name in ("Step Aside", "Leg Wound", "Pistol")] == [1, 1, 1]
    assert [paper.count(texts[name]) for name in ("Quick Shot", "Blast")] == [0, 0]
    assert "House rule" not in paper


def test_a_house_rule_is_printed_as_the_club_wrote_it_and_marked():
    book = shipped_pack("world-in-arms")
    skill = next(skill for skill in book.skills.values() if skill.name == "Step Aside")
    weave = replace(skill, id="club-weave", name="Weave", aliases=(), text="Dodges on a 2+.")
    pack = apply_overlay(book, Overlay(format=OVERLAY_FORMAT, skills=(weave,)))

    sheet = printed(document_of(VETERANS, pack=pack, skills=(Pick(skill.id), Pick(weave.id))))

    assert "Weave. House rule Dodges on a 2+." in sheet
    assert sheet.count("House rule") == 1


@pytest.mark.parametrize(
    ("file", "layout", "member", "span", "earned", "advances"),
    [
        (GUARD, roster_sheet, 0, (1, 90), 20, HERO_TRACK),
        (VETERANS, member_cards, 0, (31, 60), 3, [32, 36, 41, 46, 51, 57]),
        (VETERANS, member_cards, 1, (1, 14), 3, [2, 5, 9, 14]),
        (COMPANY, member_cards, 3, (1, 30), 0, [6, 11, 21]),
        (OLD_COMPANY, roster_sheet, 0, (131, 190), 0, [136, 151, 171]),
    ],
    ids=["a Hero's whole track", "a Hero's card", "a group", "a new Scout", "an old Champion"],
)
def test_xp_boxes_mark_what_is_earned_and_each_advance(file, layout, member, span, earned, advances):
    boxes = document_of(file, layout).data["members"][member]["xp"]["boxes"]

    assert (boxes[0]["point"], boxes[-1]["point"]) == span
    assert sum(box["earned"] for box in boxes) == earned
    assert [box["point"] for box in boxes if box["advance"]] == advances


@both_layouts
def test_names_in_other_scripts_print_and_markup_stays_text(layout):
    names = ["Zoë Łęcka Nguyễn", "Λεωνίδας Жуков", '#panic("x") *b* $y$ @z', "] // <a> `c` \\ -- ~", "戦士 Ito 😀"]

    paper = printed(document_of(COMPANY, layout, names=names, name='#read("/manage.py")'))

    assert [name for name in (*names[:4], "Ito", '#read("/manage.py")') if name not in paper] == []


def test_characters_that_cannot_be_printed_become_spaces():
    document = document_of(GUARD)
    document.data["name"] = "Left\u202e\x00\ud800right"

    assert "Left right" in printed(document)


@both_layouts
def test_the_longest_names_stay_on_the_paper(layout):
    names = ["W" * 120, "Щит " * 29 + "Щит"]

    paper = printed(document_of(GUARD, layout, names=names, name="M" * 120))

    assert [name for name in (*names, "M" * 120) if name not in paper] == []
    assert len({spot.y for spot in paper.spots if spot.text.strip() == "W"}) > 1
    assert max(spot.x for spot in paper.spots) < 200


@both_layouts
@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, A4), (Paper.LETTER, LETTER)])
def test_no_member_is_split_or_overlaps_another_however_much_it_has(layout, paper, size):
    document = document_of(GUARD, layout)
    plain, lengths = document.data["members"][0], [0, 40, 0, 0, 150, 0, 20, 400, 0, 0, 2500, 0, 70, 0]
    document.data["members"] = [
        plain | {"name": f"Top{at}x", "facts": [("Skills", "Sprint, " * length + f"End{at}x")]}
        for at, length in enumerate(lengths)
    ]

    printout = printed(document, paper)

    assert printout.sizes == {size}
    tops, ends = ([printout.spot(f"{word}{at}x") for at in range(len(lengths))] for word in ("Top", "End"))
    for top, end in zip(tops, ends, strict=True):
        assert top.page == end.page
        assert 10 < top.y < end.y < size[1] - 14
        below = [other for other in tops if other.page == top.page and abs(other.x - top.x) < 20 and other.y > top.y]
        assert all(other.y > end.y for other in below)


def test_eight_plain_cards_fill_a_page():
    file = GUARD + b"".join(b"  - {unit: Guardsmen, name: Extra%d}\n" % at for at in range(6))

    cards = printed(document_of(file, member_cards), Paper.LETTER)

    assert [cards.pages_with(name) for name in ("Halden", "Extra4", "Extra5")] == [[0], [0], [1]]


@both_layouts
def test_an_empty_draft_prints(layout):
    assert "The Ninth" in printed(document_of(b"{ruleset: world-in-arms, faction: Orks, members: []}", layout))
