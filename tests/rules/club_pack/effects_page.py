"""Writes the tables of docs/effects.md from the effects' classes: `python -m tests.rules.club_pack.effects_page`."""

import inspect
import re
from itertools import groupby
from pathlib import Path
from typing import get_args

from msgspec.structs import fields

from rules.engine.pack.effects import BaseEffect, Effect

PAGE = Path(__file__).parents[3] / "docs" / "effects.md"
MARK = "<!-- But for the examples, the rest is written by `python -m tests.rules.club_pack.effects_page`. -->\n"


def example_of(kind):
    """The page keeps the examples, since they name a book's items and the engine may not."""
    bare = f"{{kind: {kind.__struct_config__.tag}"
    written = re.search(rf"`({re.escape(bare)}[,}}].*)` \|$", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    return written[1] if written else f"{bare}}}"


def row_of(kind):
    own = (field for field in fields(kind) if field.name not in BaseEffect.__struct_fields__)
    names = ", ".join(f"**`{field.name}`**" if field.required else f"`{field.name}`" for field in own)
    return f"| `{kind.__struct_config__.tag}` | {names} | {' '.join(kind.__doc__.split())} | `{example_of(kind)}` |\n"


def rewritten():
    text = PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK
    for module, kinds in groupby(get_args(Effect), inspect.getmodule):
        text += f"\n## {module.__doc__.rstrip('.')}\n\n| Kind | Fields | Does | Example |\n|---|---|---|---|\n"
        text += "".join(map(row_of, kinds))
    return text


if __name__ == "__main__":
    PAGE.write_text(rewritten(), encoding="utf-8")
