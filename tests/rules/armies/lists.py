"""Short ways to write a list and read its verdict."""

import msgspec

from rules.engine.armies.army import Army
from rules.engine.armies.checking import check_army
from rules.engine.library.entries import InForce
from rules.files.armies import list_rules, rules_by_book

EVERY_BOOK = InForce(books=frozenset(rules_by_book()))


def unit(name, slot="", *traits, points=100, **more):
    return {"name": name, "slot": slot, "traits": traits, "points": points, **more}


def detachment(chart, *units, **more):
    return {"chart": chart, "units": units, **more}


def army(*detachments, **more):
    return msgspec.convert({"detachments": detachments, **more}, Army)


def check(*detachments, in_force=EVERY_BOOK, opponents=(), **more):
    return check_army(army(*detachments, **more), list_rules(), in_force, opponents=opponents)


def codes(*detachments, **more):
    return [problem.code for problem in check(*detachments, **more).problems]


def without(article):
    return InForce(books=EVERY_BOOK.books, left_out=frozenset({article}))
