"""Reads what game mode tracks for a book."""

from functools import cache

from rules.engine.game import GameRules
from rules.files.books import read_table_files


@cache
def game_rules(ruleset: str) -> GameRules:
    (rules,) = read_table_files(ruleset, "game.yaml", GameRules)
    return rules
