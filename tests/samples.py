"""Good files of each kind, from the manual."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def examples_in(page):
    return [text.encode() for text in re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)]


SQUAD, AFTERMATH, COMPANY_AFTERMATH = examples_in("files.md")
ARMY_LIST = examples_in("army-lists.md")[0]
PACK = (DOCS / "tutorial.yaml").read_bytes()
