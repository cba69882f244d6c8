"""Who counts as an ally, in a fixture, a report, a battle and the table alike."""


def are_allies(team: int | None, other: int | None) -> bool:
    """Take the team numbers of two sides. A side with none stands alone."""
    return team is not None and team == other
