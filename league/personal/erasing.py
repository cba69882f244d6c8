"""Taking a username out of the text that the site itself has written.

A username may be an ordinary word, or part of a squad's name, so it is replaced only where a sentence puts a person.
A service that stores a sentence with a person anywhere but at its start needs a line in PHRASES.
"""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.text import capfirst

from league import jobs
from league.access import Organisers
from league.accounts.models import User
from league.accounts.tokens.models import KeptAnswer
from league.battles.models import Side
from league.campaigns.models import Campaign, Entry
from league.chronicle.models import Story
from league.chronicle.services import write_story
from league.notices.models import Notice
from league.procedures.models import LogEntry
from league.sheets.models import Sheet
from league.sheets.reading.spellings import key_of
from rosters.models import JournalEntry

NOBODY = "a former member"

# What stands before and after the person.
PHRASES = (
    (" removed ", " from the campaign."),
    (" handed the campaign over to ", "."),
    ("A reminder from ", ". "),
    ("(Edited by ", ".)"),
    ("An announcement, since deleted by ", "."),
    (": ", " is pairing its "),
)

Change = Callable[[str], str]


class Eraser:
    """Rewrites one locked campaign's sentences about one person."""

    def __init__(self, campaign: Campaign, user: User) -> None:
        self.username = user.username
        # A squad's name is in its journal, but an entry that is only a name can be given another.
        self.renamed = {
            entry: entry.name
            for entry in campaign.entries.filter(player=user, squad=None)
            if re.search(rf"(?<!\w){re.escape(user.username)}(?!\w)", entry.name, re.IGNORECASE)
        }
        sides = Side.objects.filter(entry__campaign=campaign).values_list("name", flat=True)
        taken = {campaign.name, *campaign.entries.values_list("name", flat=True), *sides}
        free = (name for number in range(1, 2 * len(taken) + 2) if (name := f"Former player {number}") not in taken)
        self.names = {name: name for name in taken - {user.username}}
        for entry, old in self.renamed.items():
            entry.name = self.names[old] = next(free)
        # Longest first, so that a name inside another's is left alone.
        longest_first = sorted(self.names, key=len, reverse=True)
        self.any_name = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)")

    def within(self, text: str) -> str:
        """For a sentence that someone else is the subject of."""
        for before, after in PHRASES:
            text = text.replace(f"{before}{self.username}{after}", f"{before}{NOBODY}{after}")
        return self.any_name.sub(lambda found: self.names[found[0]], text)

    def throughout(self, text: str) -> str:
        """For a sentence that may begin with the person."""
        name = self.any_name.match(text)
        is_longer_name = name is not None and len(name[0]) > len(self.username)
        if not is_longer_name and text.startswith((f"{self.username} ", f"{self.username}'s version ")):
            text = capfirst(NOBODY) + text.removeprefix(self.username)
        return self.within(text)

    def in_answer(self, text: str) -> str:
        return NOBODY if text == self.username else self.throughout(text)


def erase_name(campaign: Campaign, user: User) -> None:
    """The campaign and its squads are locked, and their rows still point at the user."""
    eraser = Eraser(campaign, user)
    for entry in eraser.renamed:
        entry.save(update_fields=["name", "updated_at"])
        entry.sides.update(name=entry.name)
    is_subject = (Q(by=user) & ~Q(kind="announcement")) | Q(kind="organiser-removed")
    _rewrite(campaign.feed.filter(is_subject), "text", eraser.throughout)
    _rewrite(campaign.feed.exclude(is_subject), "text", eraser.within)
    _rewrite(Notice.objects.filter(campaign=campaign).exclude(kind="announcement"), "text", eraser.throughout)
    _rewrite(campaign.deliveries.all(), "text", eraser.throughout)
    _rewrite(LogEntry.objects.filter(log__campaign=campaign, by=user), "move_data", eraser.throughout)
    in_campaign = Q(squad__entry__campaign=campaign) | Q(squad__former__entry__campaign=campaign)
    markers = JournalEntry.objects.filter(in_campaign, by=user).exclude(kind=JournalEntry.Kind.COMMAND)
    _rewrite(markers, "events_data", eraser.throughout)
    if eraser.renamed:
        _rewrite(campaign.fixtures.all(), "reason", eraser.within)
        _rewrite(campaign.game_logs.all(), "title", eraser.within)
    _erase_from_sheets(campaign, user, eraser)
    _erase_from_answers(campaign, eraser)
    if Story.objects.filter(campaign=campaign).delete()[0]:
        jobs.enqueue(write_story, campaign.pk, campaign_id=campaign.pk)


def _changed(value: Any, change: Change) -> Any:
    """Change a text, or each text in some JSON."""
    if isinstance(value, dict):
        return {key: _changed(inner, change) for key, inner in value.items()}
    if isinstance(value, list):
        return [_changed(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value


def _rewrite(rows: QuerySet[Any], field: str, change: Change) -> None:
    for pk, old in list(rows.values_list("pk", field)):
        if (new := _changed(old, change)) != old:
            rows.model.objects.filter(pk=pk).update(**{field: new})


def _erase_from_sheets(campaign: Campaign, user: User, eraser: Eraser) -> None:
    """Where an imported sheet called the person's entry by their name, it gets the entry's."""
    own: dict[int, Entry] = campaign.entries.filter(player=user).in_bulk()
    keys = {key_of(name) for name in (user.username, *eraser.renamed.values())}
    for sheet in campaign.sheets.exclude(imported_at=None).defer("cells"):
        if names := {key: own[pk].name for key, pk in sheet.names.items() if key in keys and pk in own}:
            _rename_in(sheet, names)


def _rename_in(sheet: Sheet, names: dict[str, str]) -> None:
    def rekeyed(by_key: dict[str, Any]) -> dict[str, Any]:
        return {key_of(names[key]) if key in names else key: value for key, value in by_key.items()}

    sheet.cells = _changed(sheet.cells, lambda cell: names.get(key_of(cell), cell))
    sheet.names, sheet.choices["targets"] = rekeyed(sheet.names), rekeyed(sheet.choices.get("targets", {}))
    sheet.save(update_fields=["cells", "names", "choices"])


def _erase_from_answers(campaign: Campaign, eraser: Eraser) -> None:
    """They cannot simply go, or a request that is repeated would be carried out twice."""
    organisers = Organisers.objects.filter(campaign=campaign).values("user")
    answers = KeptAnswer.objects.filter(Q(user__in=campaign.entries.values("player")) | Q(user__in=organisers))
    for pk, content in list(answers.values_list("pk", "content")):
        with suppress(ValueError):  # an answer with no body
            old = json.loads(bytes(content))
            if (new := _changed(old, eraser.in_answer)) != old:
                KeptAnswer.objects.filter(pk=pk).update(content=json.dumps(new).encode())
