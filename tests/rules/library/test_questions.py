"""Questions as players type them. They were written from the books, by a model, before any was searched for."""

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


def test_each_question_has_its_answer_in_the_library():
    keys = {entry.key for entry in shipped_index().entries}

    assert len(QUESTIONS) == 30
    assert {key for answers in QUESTIONS.values() for key in answers} - keys == set()


def test_at_least_27_of_30_questions_are_answered_in_the_first_three():
    found = {question: [hit.entry.key for hit in search(question, shipped_index())[:3]] for question in QUESTIONS}
    missed = {question: keys for question, keys in found.items() if not set(keys) & set(QUESTIONS[question])}

    assert len(missed) <= 3, missed
    assert "can a jump pack unit ride in a rhino" not in missed
