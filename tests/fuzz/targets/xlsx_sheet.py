"""A results sheet as a workbook. The archive stays sound, and mostly so does the XML in it."""

import re
from datetime import date

from rules.engine.problems import Refused
from tests.fuzz.mutations import within_zip
from tests.league.sheets import files

REFUSAL = Refused
_VALUE = re.compile(rb'(?<=>)[^<]+|(?<==")[^"]+')


def seeds():
    rows = [["Date", "Home", "Away", "Score"], [date(2026, 3, 14), "Reds", "Blues", "3-1"], [None, "Ash", "Oak", "2-2"]]
    return [(files.SAMPLES / "campaign-log.xlsx").read_bytes(), files.workbook(Games=rows, merged=["A2:A3"])]


def read(content):
    files.read(content)


def mutate(content, random, mutate_bytes):
    def mutate_xml(xml):
        if not (values := list(_VALUE.finditer(xml))) or random.random() < 0.2:
            return mutate_bytes(xml)
        value = random.choice(values)
        return xml[: value.start()] + mutate_bytes(value[0]) + xml[value.end() :]

    return within_zip(content, random, mutate_xml, favouring="worksheets/")
