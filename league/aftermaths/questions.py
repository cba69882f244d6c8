"""A squad's open questions, each under the rules that its answer will be decided by."""

from league.battles.models import Battle
from rosters.models import Squad
from rules.engine.aftermath.questions import Question, question_for
from rules.engine.squad import Choice


def question_of(squad: Squad, choice: Choice, likely: Battle | None = None) -> Question:
    """Those are the rules of the battle that raised it. If that is `likely`, it costs no query."""
    if likely and likely.key == choice.battle:
        version = likely.rules_id
    else:
        versions = squad.aftermaths.filter(battle=int(choice.battle or 0)).values_list("battle__rules", flat=True)
        version = versions.first() or squad.rules_id
    return question_for(squad.roster_under(version), choice)
