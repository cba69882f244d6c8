"""Every command that a squad can be given has a way in through the API."""

from typing import get_args

from league.api.urls import urlpatterns
from rules.engine import commands

# For each command that a player does not simply send, the routes that lead to it.
GIVEN_BY = {
    commands.Found: ["squads", "copy-squad"],
    commands.TakeField: ["entries", "approve-entry", "replace-squad"],
    commands.Disband: ["withdraw-entry", "replace-squad"],
    commands.Muster: ["start-game"],
    commands.OpenAftermath: ["confirm-battle"],
    commands.ContinueAftermath: ["confirm-battle", "aftermath-rolls"],
    commands.Answer: ["aftermath-answers", "decide"],
    commands.SettleCaptive: ["captive-accept", "captive-free"],
    commands.DisposeOfCaptive: ["captive-accept", "captive-terms"],
    commands.Override: ["overrides"],
    commands.CatchUp: ["catch-up"],
    commands.LeaveRules: ["adopt-rules"],
}


def test_every_command_has_a_route(schema):
    accepted = schema["components"]["schemas"]["SquadCommand"]["discriminator"]["mapping"]
    every = [command.__name__ for command in get_args(commands.Command)]

    assert sorted([*accepted, *(command.__name__ for command in GIVEN_BY)]) == sorted(every)


def test_the_routes_that_give_the_other_commands_take_a_post():
    patterns = (pattern for included in urlpatterns for pattern in getattr(included, "url_patterns", [included]))
    by_name = {pattern.name: pattern.callback for pattern in patterns}

    assert [name for names in GIVEN_BY.values() for name in names if not hasattr(by_name[name].cls, "post")] == []
