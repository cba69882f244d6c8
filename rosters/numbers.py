"""Whole numbers in a posted form."""

import re

from django.http import QueryDict

from rules.engine.problems import Refused


def read_number(form: QueryDict, name: str) -> int:
    text = form.get(name, "").strip()
    if not re.fullmatch(r"-?[0-9]{1,18}", text):
        raise Refused.because(f"The {name} must be a whole number, of no more than 18 digits.", "bad-input")
    return int(text)
