"""Every roll against the ledger, and the ledger against the seeds. No sentence gives a secret away."""

from collections.abc import Iterator, Sequence

from league.fixtures.models import Fixture
from rosters.dice.ledger import period_of
from rosters.models import DiceSeed, JournalEntry, Squad
from rules.engine.dice import Roll, SeededDice, commitment_to


def check_commitments() -> Iterator[str]:
    for pk, secret, commitment in DiceSeed.objects.values_list("pk", "secret", "commitment").iterator():
        if commitment_to(secret) != commitment:
            yield f"Seed {pk}: its secret does not match its commitment, {commitment}."


def check_rolls(squad: Squad, journal: Sequence[JournalEntry]) -> Iterator[str]:
    """Superseded entries count too: they were shown, and their dice are kept."""
    faces = {(die.period, die.purpose, die.index): die.face for die in squad.dice.all()}
    for entry in journal:
        for roll in entry.rolls:
            period = period_of(roll.purpose, entry.seed_id)
            kept = tuple(faces.get((period, roll.purpose, roll.index + step)) for step in range(len(roll.dice)))
            if kept != roll.dice:
                yield f"Entry {entry.position} shows {roll.dice} for {roll.purpose}, but the ledger has {kept}."


def check_ledger(squad: Squad, journal: Sequence[JournalEntry]) -> Iterator[str]:
    for die in squad.dice.select_related("seed"):
        name = f"Die {die.index} of {die.purpose}"
        if die.seed is None:
            # A typist's account may have been deleted, but the battle that the die was typed for remains.
            if die.typed_by_id is None and not die.battle:
                yield f"{name} came from no seed, and nobody typed it."
        elif SeededDice(die.seed.secret, die.seed.nonces).face(die.purpose, die.index) != die.face:
            yield f"{name} is a {die.face}, which seed {die.seed_id} does not give."


def check_fixture(fixture: Fixture) -> Iterator[str]:
    dice = SeededDice(fixture.seed.secret) if fixture.seed else None
    for roll in fixture.rolls:
        if dice is None or dice.roll(Roll(roll.purpose, roll.index, len(roll.dice), roll.label)) != roll.dice:
            yield f"Its roll for {roll.purpose} shows {roll.dice}, which its seed does not give."
