import pytest

from rosters.paper.sizes import paper_for


@pytest.mark.parametrize(
    ("query", "zone", "language", "paper"),
    [
        ("", "UTC", "", "a4"),
        ("", "UTC", "en-US,en;q=0.9", "letter"),
        ("", "UTC", "fr-ca", "letter"),
        ("", "UTC", "en-GB,en-US;q=0.9", "a4"),
        ("", "Europe/London", "en-US", "a4"),
        ("", "America/Chicago", "en-GB", "letter"),
        ("", "America/Sao_Paulo", "en-US", "a4"),
        ("?paper=A4", "America/Chicago", "en-US", "a4"),
        ("?paper=letter", "Europe/London", "", "letter"),
    ],
)
def test_the_paper_is_the_one_asked_for_or_else_the_clubs_or_else_the_browsers(rf, query, zone, language, paper):
    assert paper_for(rf.get(f"/{query}", headers={"Accept-Language": language}), zone) == paper
