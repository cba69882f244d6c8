"""Reads the file into an overlay, as far as its faults allow, and remembers where everything was written."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from rules.engine.names import fold
from rules.engine.pack.catalogue import Faction
from rules.engine.pack.checks.mistakes import ADDED, MAX_MISTAKES, Mistake, Place
from rules.engine.pack.overlay import OVERLAY_FORMAT, OWNED, Bans, Overlay
from rules.files.club_pack.ranges import RangeTidier
from rules.files.club_pack.schema import MAX_BYTES, ClubPack
from rules.files.documents import UnreadableFile, load_document
from rules.files.tidying import TooManyFaults


@dataclass(frozen=True)
class Finding:
    """A mistake, for the file's author. One that lies outside the file has no line."""

    line: int | None
    path: str
    message: str

    def __str__(self) -> str:
        where = f"Line {self.line}" if self.line else f"At {self.path}" if self.path else ""
        return f"{where}: {self.message}" if where else self.message


class PackFile:
    """`overlay` is None if there were too many faults to read on, and has stand-ins wherever `findings` are."""

    def __init__(self, content: bytes) -> None:
        """Raise UnreadableFile if the content is no pack at all, or one of a later release."""
        document = load_document(content, limit=MAX_BYTES)
        _refuse_other_formats(document.data)
        self.ruleset = ""
        self.overlay: Overlay | None = None
        self.origins: dict[Place, Place] = {}  # from an overlay's places to the file's
        self._lines = document.lines
        self._keys: dict[Place, dict[str, str]] = {}
        self._data = document.data
        self._tidier = tidier = RangeTidier(MAX_MISTAKES)
        faults: list[Mistake] = []
        try:
            file = tidier.convert(document.data, ClubPack)
        except TooManyFaults:
            pass
        else:
            self.ruleset = file.ruleset
            self.overlay = self._flatten(file, faults)
        self.stand_ins = set(tidier.stand_ins)
        self.findings = [
            self._finding(self._as_written(place), f"{message[0].upper()}{message[1:]}")
            for place, message in (*tidier.faults, *faults[:MAX_MISTAKES])
        ]

    def locate(self, mistake: Mistake) -> Finding | None:
        """Give an overlay's mistake its line. One that only follows from a fault already found is None."""
        place = mistake.place
        size = next((size for size in (3, 2) if place[:size] in self.origins), 0)
        if not size and place[0] in ADDED and len(place) > 1:
            return Finding(None, "", mistake.message)
        place = self._as_written((*self.origins.get(place[:size], ()), *place[size:]))
        is_echo = any(place[:end] in self.stand_ins for end in range(len(place) + 1))
        return None if is_echo else self._finding(place, mistake.message)

    def _as_written(self, place: Place) -> Place:
        """Follow a place through the file, whose keys may be in another case or misspelt."""
        node: Any = self._data
        written: Place = ()
        for step in place:
            if isinstance(step, int):
                # A list of one may be written as its entry.
                node = node[step] if isinstance(node, list) and step < len(node) else node
            elif isinstance(node, dict):
                if step not in node:
                    keys = self._keys.get(written) or self._keys.setdefault(written, {fold(key): key for key in node})
                    step = keys.get(fold(step)) or self._tidier.slips.get((*written, step), (step,))[-1]
                node = node.get(step)
            written = (*written, step)
        return written

    def _finding(self, place: Place, message: str) -> Finding:
        known: Place = ()
        for step in place:
            if (*known, step) in self._lines:
                known = (*known, step)
            elif step != 0:
                break
        path = " > ".join(str(step + 1) if isinstance(step, int) else step[:60] for step in place)
        return Finding(self._lines.get(known), path, message)

    def _flatten(self, file: ClubPack, faults: list[Mistake]) -> Overlay:
        fields = {field: getattr(file, field) for field in Overlay.__struct_fields__}
        for kind in ADDED:
            entries: dict[str, Any] = {}
            for place, entry in _entries(file, kind, faults):
                if entries.setdefault(entry.id, entry) is entry:
                    self.origins[kind, entry.id] = place
                elif entry.id:
                    line = self._finding(self._as_written(self.origins[kind, entry.id]), "").line
                    first = f"on line {line}" if line else "above"
                    faults.append(Mistake((*place, "id"), f"the id '{entry.id[:60]}' is used {first} too. Change one."))
            fields[kind] = tuple(entries.values())
        for kind in Bans.__struct_fields__:
            for at, key in enumerate(getattr(file.banned, kind)):
                self.origins["banned", kind, key] = ("banned", kind, at)
        return replace(Overlay(**fields), format=OVERLAY_FORMAT).in_order()


def _entries(file: ClubPack, kind: str, faults: list[Mistake]) -> Iterator[tuple[Place, Any]]:
    """Yield the entries of one kind as an overlay has them, from under their factions and then from the top."""
    for at, faction in enumerate(file.factions if kind in OWNED else ()):
        for inner, entry in enumerate(getattr(faction, kind)):
            place = ("factions", at, kind, inner)
            if entry.faction not in (None, faction.id):
                message = f"{entry.name[:60]} is listed under {faction.name[:60]}, so leave out its own 'faction'."
                faults.append(Mistake((*place, "faction"), message))
            yield place, replace(entry, faction=faction.id)
    for at, entry in enumerate(getattr(file, kind)):
        is_faction = isinstance(entry, Faction)
        yield (kind, at), Faction(**{f: getattr(entry, f) for f in Faction.__struct_fields__}) if is_faction else entry


def _refuse_other_formats(data: Any) -> None:
    if not isinstance(data, dict):
        raise UnreadableFile(f"This is not a pack. One begins with 'format: {OVERLAY_FORMAT}' and its 'ruleset'.")
    keys = {fold(key): value for key, value in data.items()}
    if "members" in keys:
        raise UnreadableFile("This is a squad's file, not a pack.")
    format = str(keys.get("format")).strip()
    if format.isascii() and format.isdigit() and format.lstrip("0") != str(OVERLAY_FORMAT):
        raise UnreadableFile(f"This is a pack of format {format[:12]}; this release reads {OVERLAY_FORMAT}.")
