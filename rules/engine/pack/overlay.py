"""A club's own rules, as what they add to a book's pack."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.names import fold
from rules.engine.pack.catalogue import Scenario
from rules.engine.pack.checks import check_pack
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem, Refused, refuse
from rules.engine.record import Record

OVERLAY_FORMAT = 1
MAX_SCENARIOS = 100
MAX_XP = 10
MAX_PRIZE = 10_000
MAX_SHARDS = 20


class Overlay(Record, frozen=True, kw_only=True):
    """Each further kind of house rule is a field with a default, so that stored overlays stay readable."""

    format: int
    scenarios: tuple[Scenario, ...] = ()

    def with_scenario(self, scenario: Scenario) -> "Overlay":
        """Add a scenario, or put it in the place of the one with its id."""
        scenarios = {known.id: known for known in self.scenarios} | {scenario.id: scenario}
        return replace(self, scenarios=tuple(scenarios.values()))


NO_OVERLAY = Overlay(format=OVERLAY_FORMAT)


def apply_overlay(pack: Pack, overlay: Overlay) -> Pack:
    """Return the book's pack with the overlay in it, or raise Refused with every mistake. `pack` is not changed."""
    if overlay.format != OVERLAY_FORMAT:
        raise Refused.because(f"These house rules are of format {overlay.format}; this release reads {OVERLAY_FORMAT}.")
    added = tuple(replace(scenario, house=True) for scenario in overlay.scenarios)
    result = Pack(replace(pack.compiled, scenarios=pack.compiled.scenarios + added))
    refuse(Problem("bad-input", mistake) for mistake in (*_check_scenarios(pack, added), *check_pack(result)))
    return result


def _check_scenarios(pack: Pack, added: tuple[Scenario, ...]) -> Iterator[str]:
    if len(added) > MAX_SCENARIOS:
        yield f"A campaign has at most {MAX_SCENARIOS} scenarios of its own. Rewrite one that you no longer play."
    # Files and sheets name a scenario, so no two may read alike.
    taken = {fold(name): known for known in pack.scenarios.values() for name in (known.name, *known.aliases)}
    for scenario in added:
        namesake = taken.setdefault(fold(scenario.name), scenario)
        if not scenario.name.strip():
            yield "A scenario needs a name."
        elif namesake is not scenario:
            yield f"There is already a {'retired ' if namesake.retired else ''}scenario called {namesake.name}."
        rewards = scenario.rewards
        prizes = [rewards.win, rewards.draw, rewards.loss]
        for what, most, figures in (
            ("XP", MAX_XP, [rewards.survival, rewards.leading, rewards.kill, rewards.objective, rewards.winning]),
            ("money", MAX_PRIZE, [prize.funds for prize in prizes]),
            ("shards", MAX_SHARDS, [prize.shards for prize in prizes]),
        ):
            if any(not 0 <= (figure or 0) <= most for figure in figures):
                yield f"{scenario.name}: a reward of {what} is from 0 to {most:,}."
