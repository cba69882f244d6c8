"""What holds for every event and every problem, whichever rule a test is about."""

import re

import msgspec

from rules.engine.events import Rolled

CODES = {
    *("over-budget", "squad-size", "role-limit", "unit-limit", "not-yet", "not-allowed", "hands", "item-limit"),
    *("missing-choice", "advance-limit", "unknown-name", "bad-input", "stale"),
}


def check_events(events):
    """Each can be stored and read back, has no hole in its text, and is filed under the member that it is about."""
    for event in events:
        stored = msgspec.json.encode(event)
        assert msgspec.json.decode(stored, type=type(event)) == event
        assert not re.search(rb"\bNone\b", stored), event
        if isinstance(event, Rolled) and (named := re.search(r"/(m\d+)\b", event.purpose)):
            assert event.member == named[1], event


def check_problems(problems):
    for problem in problems:
        assert msgspec.json.decode(msgspec.json.encode(problem), type=type(problem)) == problem
        assert problem.code in CODES, problem
        assert problem.excess > 0, problem
        assert not re.search(r"\bNone\b", problem.message), problem
    return problems
