from rules.files.aftermath_file import run_aftermath
from rules.files.squad_file import read_squad
from rules.files.verdict import verdict_of
from tests.samples import AFTERMATH, COMPANY_AFTERMATH, SQUAD


def test_the_squad_file_is_legal_at_the_stated_cost():
    verdict = verdict_of(read_squad(SQUAD))

    assert (verdict["legal"], verdict["cost"], verdict["rating"]) == (True, 245, 301)


def test_the_aftermath_file_gives_the_stated_income():
    result = run_aftermath(AFTERMATH, seed=0)

    assert (result["shards"], result["income"], result["funds"]) == (1, 90, 130)


def test_the_companys_aftermath_file_gives_the_stated_figures():
    result = run_aftermath(COMPANY_AFTERMATH, seed=0)

    assert (result["legal"], result["income"], result["funds"]) == (True, 51, 71)
    assert any("prestige 12 against 18" in line for line in result["log"])
