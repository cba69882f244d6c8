from hashlib import sha256
from itertools import count

import pytest
from msgspec.structs import replace

from rules.engine.problems import Refused
from rules.engine.procedures.orders import check_forms, divide, seal_of
from rules.files.procedures import shipped_order_forms

PODS, ROBOTS = (shipped_order_forms()[f"epic/{name}"].rule for name in ("pod-schedule", "robot-program"))
PROGRAM = {"unit": "Cohort", "charge": "Charge", "weapon": "First Fire", "sight": "Advance", "otherwise": "Capture"}


def pod(number, kind, turn):
    return {"number": str(number), "type": kind, "turn": str(turn)}


def parts_of(form, *rows):
    salts = count()
    return divide(form, rows, lambda: f"salt{next(salts)}")


def test_a_program_has_one_of_the_books_five_orders_for_each_of_four_situations():
    assert [column.options for column in ROBOTS.columns[1:]] == [
        ("Charge", "Capture", "Advance", "First Fire", "Fall Back")
    ] * 4
    assert [part.name for part in parts_of(ROBOTS, PROGRAM, PROGRAM | {"unit": "Other"})] == ["Program 1", "Program 2"]


def test_a_schedule_has_the_same_parts_whatever_lands():
    one, two = parts_of(PODS, pod(1, "Assault", 1)), parts_of(PODS, pod(1, "Assault", 3), pod(2, "Support", 3))

    assert [part.name for part in one] == [part.name for part in two]
    assert two[2].message == "salt2|Turn 3|Number: 1, Type: Assault|Number: 2, Type: Support"
    assert len({part.salt for part in two}) == len(two)


def test_the_seal_is_the_hash_of_the_parts_hashes():
    parts = parts_of(PODS, pod(7, "Deathwind", 2))
    hashes = ",".join(sha256(part.message.encode()).hexdigest() for part in parts)

    assert seal_of(parts) == sha256(hashes.encode()).hexdigest()


@pytest.mark.parametrize(
    ("form", "rows", "message"),
    [
        (PODS, [], "from 1 to 40 rows"),
        (PODS, [pod(1, "Assault", 1), pod(1, "Support", 2)], "'Number' must differ"),
        (PODS, [pod(1, "Assault", 13)], "Pod 1: 'Turn' cannot be '13'"),
        (ROBOTS, [PROGRAM | {"sight": ""}], "'Enemy in sight' is missing"),
        (ROBOTS, [PROGRAM | {"unit": "A|Otherwise: Charge"}], "on one line"),
    ],
)
def test_faulty_orders_are_refused(form, rows, message):
    with pytest.raises(Refused, match=message):
        parts_of(form, *rows)


def test_a_form_falls_due_by_a_column_of_numbers():
    assert list(check_forms([replace(PODS, due="type")])) == ["pod-schedule: 'due' must name a column of numbers."]
