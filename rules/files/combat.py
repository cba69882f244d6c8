"""Reads a book's charts and rule hooks for odds."""

from functools import cache

from rules.engine.odds.combat import Combat
from rules.engine.odds.hooks import CombatRules
from rules.files.books import read_table_files
from rules.files.packs import shipped_pack


@cache
def combat_rules(ruleset: str) -> CombatRules | None:
    """Return None for a book that offers no odds."""
    found = read_table_files(ruleset, "combat.yaml", Combat)
    return CombatRules(found[0], shipped_pack(ruleset)) if found else None
