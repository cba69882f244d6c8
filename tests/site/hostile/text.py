"""The text that is typed. `zq` is in no word, so wherever it turns up it came from here."""

import re
import zlib

# Breaks out of an attribute, makes an element, and is a variable, a typst call, a mention and a Markdown link.
CORE = "\" zq ' zq <zq>{{zq}}#panic()]@here[z](//zq.test)"
# Ends a script, starts an SVG and a template tag, opens typst's maths, mentions a user, and splits a calendar's value.
MORE = "</script><svg zq>{%zq%}$*<@1>;\\N"
# Starts a header or a calendar's property, then turns the rest of the line round.
CONTROLS = "\r\nZq:1\u202e!"
FORMULAS = ("=", "+", "-", "@", "\t=", "\r=")
# These go into fields that take 60 printable characters.
SHORT = ("Bot", "Cohort", "Maniple", "Launcher", "Search")
# And these into house rules, which refuse a line break in a name.
ONE_LINE = ("Torch", "Charm", "Digger", "Grit", "Gone", "Hot", "range", "strength", "ap")
OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")

everything_typed = set()


def hostile(words):
    everything_typed.add(words)
    if words in SHORT:
        return f"={words}{CORE}"
    if words in ONE_LINE:
        return f"={words}{CORE}{MORE}\u202e!"
    return f"{FORMULAS[zlib.crc32(words.encode()) % len(FORMULAS)]}{words}{CORE}{MORE}{CONTROLS}"


def squeezed(text):
    """Lines are wrapped and spaces are tidied, which changes no meaning."""
    return re.sub("[\\s\u200b\u2060]+", "", text)


def has_arrived(text):
    return squeezed(CORE) in squeezed(text)
