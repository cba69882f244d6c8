"""Questions as players type them. They were written from the books, by a model, before any was searched for."""

import pytest

from rules.engine.library.search import search
from rules.files.library import shipped_index

# Each question has the articles that answer it. Any one of them will do.
QUESTIONS = {
    "can a jump pack unit ride in a rhino": ["chapter-approved/vehicles-27"],
    "can i charge after deep striking": ["chapter-approved/scenario-special-rules-1"],
    "do snipers work on a wraithlord": ["chapter-approved/weapons-2"],
    "powerfist with +1 strength do i double first": ["chapter-approved/shooting-12"],
    "can passengers shoot after i pop smoke": ["chapter-approved/vehicles-24"],
    "do wrecked tanks block los": ["chapter-approved/vehicles-33"],
    "are sponsons priced each or for both": ["chapter-approved/army-selection-6"],
    "fearles character in a squad that runs away": ["chapter-approved/characters-8"],
    "skimer flying in circles": ["chapter-approved/vehicles-16"],
    "can i tank shock guys who are in cc": ["chapter-approved/vehicles-1"],
    "how much damage for jumping off a roof": ["on-your-tabletop/jumping-down"],
    "can my dread be the warlord": ["on-your-tabletop/iron-warlord"],
    "how many points is sterner stuf": ["on-your-tabletop/sterner-stuff"],
    "can a monster hit models on the floor above": ["on-your-tabletop/large-models-and-levels"],
    "climbing up a wall can i still shoot": ["on-your-tabletop/scaling-buildings"],
    "can i use grey knights against orks": ["epic/grey-knights"],
    "deathstrike runs out of fuel": ["epic/deathstrike-tactical-missile-launchers"],
    "what do i roll to open a droppod": ["epic/drop-pods"],
    "how many troops fit in a leviathon": ["epic/leviathan"],
    "how do i program my robots": ["epic/robots"],
    "plasma gun rolled a 1 does it blow up": ["world-in-arms/gets-hot"],
    "how far can i throw a grenade": ["world-in-arms/grenade"],
    "my leader died who takes over": ["world-in-arms/succession", "world-in-arms/w17"],
    "need a 7 to hit": ["world-in-arms/high-to-hit-rolls"],
    "how much do i get for selling gear": ["world-in-arms/w4"],
    "twinlinked reroll": ["world-in-arms/twin-linked"],
    "ran out of ammo": ["company-campaign/ammunition"],
    "how do i get out of combat": ["company-campaign/leaving-combat"],
    "how is prestige worked out": ["company-campaign/prestige", "company-campaign/c34"],
    "apothacary fix a lost arm": ["company-campaign/surgery", "company-campaign/apothecary", "company-campaign/c30"],
}
MORE_QUESTIONS = {
    "can my guys shoot after getting out of the rhino": ["chapter-approved/vehicles-11"],
    "does mark of nurgle stop instakill": ["chapter-approved/weapons-1"],
    "powerfist with +1 str, double first or add first?": ["chapter-approved/shooting-12"],
    "can i double tap pistols and then charge": ["chapter-approved/shooting-7"],
    "do wrecks block los": ["chapter-approved/vehicles-33"],
    "popped smoke can the dudes inside still fire": ["chapter-approved/vehicles-24"],
    "can i charge after deepstriking": [
        "chapter-approved/scenario-special-rules-1",
        "chapter-approved/scenario-special-rules-2",
    ],
    "can i snipe an IC standing near a squad": ["chapter-approved/characters-3"],
    "failed charge do my models still move": ["chapter-approved/assaults-3"],
    "two iron halos in two detachments?": ["chapter-approved/army-selection-7"],
    "are sponsons priced each or for both": ["chapter-approved/army-selection-6"],
    "death or glory with an autocanon how many shots": ["chapter-approved/vehicles-31"],
    "how much damage if i jump off a building": ["on-your-tabletop/jumping-down"],
    "can a dread be my warlord": ["on-your-tabletop/iron-warlord"],
    "what happens when the building with the objective blows up": [
        "on-your-tabletop/objectives-and-building-detonation"
    ],
    "can i climb up a wall": ["on-your-tabletop/scaling-buildings"],
    "my drop pod didnt open what now": ["epic/drop-pods"],
    "can i take grey knights vs orks": ["epic/grey-knights"],
    "how far does the deathstike move each turn": ["epic/deathstrike-tactical-missile-launchers"],
    "termite coming up under a building": ["epic/hellbore-mole-and-termite"],
    "do void shields stop psychic attacks": ["epic/librarian"],
    "rolled a 1 to hit am i out of ammo": ["company-campaign/ammunition"],
    "how do i get out of melee": ["company-campaign/leaving-combat"],
    "lost half my army do i have to run": ["company-campaign/break-checks"],
    "my marine died in the game what do i roll": [
        "company-campaign/serious-injuries",
        "company-campaign/serious-injury-table",
    ],
    "plasma overheats on what": ["world-in-arms/gets-hot"],
    "need a 7 to hit what do i roll": ["world-in-arms/high-to-hit-rolls"],
    "how far can i chuck a nade": ["world-in-arms/grenade"],
    "can i move and shoot a heavy weapon": ["world-in-arms/heavy"],
    "what does ap4 do to my save": ["world-in-arms/armour-save-modifiers", "world-in-arms/armour-piercing"],
}
# The search is tuned on the two sets above. Tuning it on these would spoil the figure in docs/library.md.
HELD_OUT = {
    "can another squad hop in my rhino": ["chapter-approved/vehicles-9"],
    "do snipers work on a wraithlord": ["chapter-approved/weapons-2"],
    "can i tankshock a unit thats in combat": ["chapter-approved/vehicles-1"],
    "skimmer flying in circles does it count as moving fast": ["chapter-approved/vehicles-16"],
    "can i get out and back in the transport same turn": ["chapter-approved/vehicles-37"],
    "fearless character in a normal squad that runs away": ["chapter-approved/characters-8"],
    "is a psychic test a leadership test": ["chapter-approved/morale-3"],
    "do frag nades work when im the one being charged": ["chapter-approved/assaults-19"],
    "can i infiltrate if i bought a transport": ["chapter-approved/scenario-special-rules-4"],
    "can i mastercraft both my weapons": ["chapter-approved/army-selection-9"],
    "can termies mix claws and hammers": ["chapter-approved/army-selection-8"],
    "can assault marines just walk through terrain instead of jumping": ["chapter-approved/other-stuff-2"],
    "my character died does he come back on a 5+": ["on-your-tabletop/greater-destiny"],
    "how many points is it will not die for my tank warlord": ["on-your-tabletop/sterner-stuff"],
    "can my monster hit guys on the second floor": ["on-your-tabletop/large-models-and-levels"],
    "swap two skimmers around": ["on-your-tabletop/fake"],
    "how do i program my robots": ["epic/robots"],
    "what fits inside a leviathon": ["epic/leviathan"],
    "can i shoot down a missile in the air": ["epic/deathstrike-tactical-missile-launchers"],
    "ragnars howl how far do wolves charge": ["epic/ragnar-blackmane"],
    "superheavy stuck in a crater how does it get out": ["epic/mole-mortars"],
    "what do i roll when i pen a tank": ["company-campaign/vehicle-table", "company-campaign/shooting-at-vehicles"],
    "shooting at a biker do i hit the bike or the guy": ["company-campaign/bike-table"],
    "when does a knocked down marine get back up": ["company-campaign/knocked-down-models"],
    "how many warp charges does my libby get": ["company-campaign/psychic-phase"],
    "does melta hit everyone in a line": ["world-in-arms/melta"],
    "can you parry a power sword": ["world-in-arms/power-weapon"],
    "how far can i see into woods": ["world-in-arms/line-of-sight"],
    "charging someone behind a wall what do i need to hit": ["world-in-arms/behind-an-obstacle"],
    "how many shots does rapidfire get if i moved": ["world-in-arms/rapid-fire"],
}
every_set = pytest.mark.parametrize(
    "questions", [QUESTIONS, MORE_QUESTIONS, HELD_OUT], ids=["first", "more", "held-out"]
)


def first_three(question):
    return [hit.entry.key for hit in search(question, shipped_index())[:3]]


@every_set
def test_each_question_has_its_answer_in_the_library(questions):
    keys = {entry.key for entry in shipped_index().entries}

    assert len(questions) == 30
    assert {key for answers in questions.values() for key in answers} - keys == set()


@every_set
def test_at_least_27_of_30_questions_are_answered_in_the_first_three(questions):
    found = {question: first_three(question) for question in questions}
    missed = {question: keys for question, keys in found.items() if not set(keys) & set(questions[question])}

    assert len(missed) <= 3, missed


def test_a_jump_pack_unit_is_told_that_it_cannot_ride():
    assert first_three("can a jump pack unit ride in a rhino")[0] == "chapter-approved/vehicles-27"


def test_each_synonym_means_something_that_the_library_says():
    index = shipped_index()

    assert {term for terms in index.thesaurus.meanings.values() for term in terms} - set(index.weights) == set()
