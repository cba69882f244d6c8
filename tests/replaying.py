"""Makes the set-up that many tests share cheap, by repeating its SQL in place of the services that wrote it.

Hundreds of tests begin by founding a campaign, joining it and playing a game. The first to take those steps runs them.
A later one gets the same rows and results, so long as it has written nothing else since its first step. On PostgreSQL,
and in a test that reads the clock or uses `monkeypatch` or `settings`, every step is run.
"""

import io
import pickle
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps

from django.db import connection
from django.db.models import Model

from rosters import ids
from rules.engine.pack.pack import Pack


@dataclass
class Recording:
    writes: list
    result: bytes
    packs: list
    dice: tuple


_recordings = {}
_current = None


class Steps:
    """The steps that one test has taken. `dice` is the source of its dice secrets, which a step moves on."""

    def __init__(self, dice, is_special):
        self.dice, self.is_special = dice, is_special
        self.taken = ()
        self.may_replay = connection.vendor == "sqlite" and connection.in_atomic_block
        if self.may_replay:
            with connection.cursor() as cursor:
                self.first_ids = tuple(cursor.execute("SELECT * FROM sqlite_sequence").fetchall())
            self.rows_written = connection.connection.total_changes
        self.is_in_a_step = False

    def take(self, name, step):
        if self.is_in_a_step:
            return step()
        self.taken += (name,)
        if self.may_replay and (self.is_special() or self.rows_written != connection.connection.total_changes):
            self.may_replay = False
        with self._own_ids():
            if not self.may_replay:
                return step()
            key = (self.first_ids, self.taken)
            result = self._replay(_recordings[key]) if key in _recordings else self._record(key, step)
        self.rows_written = connection.connection.total_changes
        return result

    @contextmanager
    def _own_ids(self):
        """A step draws the same ids whichever test takes it first, so the order of tests changes nothing."""
        of_the_test, ids.secrets = ids.secrets, type(ids.secrets)(f"step {len(self.taken)}")
        self.is_in_a_step = True
        try:
            yield
        finally:
            ids.secrets, self.is_in_a_step = of_the_test, False

    def _record(self, key, step):
        writes, packs, result = [], [], io.BytesIO()

        def note(execute, sql, values, is_many, context):
            values = list(values) if is_many else values
            done = execute(sql, values, is_many, context)
            if not sql.startswith("SELECT"):
                writes.append((sql, values, is_many))
            return done

        with connection.execute_wrapper(note):
            made = step()
        pickler = pickle.Pickler(result)
        # Packs are large and never change, so copies share them.
        pickler.persistent_id = lambda value: (packs.append(value) or len(packs)) if isinstance(value, Pack) else None
        pickler.dump(made)
        _recordings[key] = Recording(writes, result.getvalue(), packs, self.dice.getstate())
        return made

    def _replay(self, recording):
        with connection.cursor() as cursor:
            for sql, values, is_many in recording.writes:
                (cursor.executemany if is_many else cursor.execute)(sql, values)
        self.dice.setstate(recording.dice)
        unpickler = pickle.Unpickler(io.BytesIO(recording.result))
        unpickler.persistent_load = lambda number: recording.packs[number - 1]
        return unpickler.load()


@contextmanager
def replaying(dice, is_special):
    global _current
    _current = Steps(dice, is_special)
    try:
        yield
    finally:
        _current = None


def _described(value):
    if isinstance(value, dict):
        return _described(list(value.items()))
    if isinstance(value, list | tuple):
        return tuple(map(_described, value))
    return f"{type(value).__name__} {value.pk}" if isinstance(value, Model) else repr(value)


def replayed(function):
    """Mark a step that changes only the database. Its arguments are rows, or are told apart by their `repr`."""

    @wraps(function)
    def step(*arguments, **options):
        if _current is None:
            return function(*arguments, **options)
        return _current.take((function, _described([arguments, options])), lambda: function(*arguments, **options))

    return step
