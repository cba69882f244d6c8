"""What an aftermath did to a squad, with the news ahead of the routine."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from rules.engine.names import counted
from rules.engine.roster.differences import NOTHING, Difference, differences
from rules.engine.roster.rating import squad_rating
from rules.engine.roster.roster import Roster

HOLDINGS = ("Shards", "Stash", "Base", "Ruins")
FATES = {"dead": "Dead", "captured": "Captured", "retired": "Retired", "left": "Left"}
COUNTS = {"Models": "model", "Shards": "shard"}
# How to say what has left a list, and what has joined it.
LISTS = {
    "Injuries": ("recovered from {}", "has {}"),
    "Damage": ("{} repaired", "took {}"),
    "Destroyed weapons": ("{} repaired", "{} destroyed"),
    "Stash": ("{} left the stash", "{} went to the stash"),
    "Ruins": ("{} no longer in ruins", "{} in ruins"),
}


@dataclass(frozen=True)
class News:
    name: str  # a member's; empty for the squad itself
    fate: str  # of one who is lost to the squad
    phrases: list[str]


def _phrase(difference: Difference) -> str:
    what, before, after = difference.what, difference.before, difference.after
    if what == "Status":
        return "freed" if before == "captured" else "joined"
    if what == "Leads":
        return "takes command" if after == "yes" else "no longer leads"
    if what == "Games to miss":
        return "fit to play" if after == "0" else f"misses {counted(int(after), 'game')}"
    if what == "Unit":
        return f"becomes {after}"
    if what == "Hull points":
        return f"has {counted(int(after), 'hull point')} left"
    if what in COUNTS:
        more, noun = int(after) - int(before), COUNTS[what]
        return f"{'gained' if more > 0 else 'spent' if what == 'Shards' else 'lost'} {counted(abs(more), noun)}"
    if before.isdigit() and after.isdigit():
        return f"{what} {'up' if int(after) > int(before) else 'down'} to {after}"
    lost, gained = LISTS.get(what, ("lost {}", "gained {}"))
    return " · ".join(words.format(names) for words, names in ((lost, before), (gained, after)) if names != NOTHING)


def _news(name: str, found: list[Difference]) -> News:
    fate = next((d for d in found if d.what == "Status" and d.after in FATES), None)
    return News(name, FATES[fate.after] if fate else "", [_phrase(d) for d in found if d is not fate])


@dataclass(frozen=True)
class Changes:
    before: Roster
    after: Roster
    includes_trading: bool  # the player traded, or an organiser ruled, before the last choice was made

    @property
    def ratings(self) -> tuple[int, int]:
        return squad_rating(self.before).total, squad_rating(self.after).total

    @cached_property
    def by_subject(self) -> list[tuple[str, list[Difference]]]:
        """What the squad holds, under no name, and then each member."""
        found = [d for d in differences(self.before, self.after) if d.subject or d.what in HOLDINGS]
        return [(subject, list(group)) for subject, group in groupby(found, lambda difference: difference.subject)]

    @property
    def experience(self) -> list[Difference]:
        return [d for _, group in self.by_subject for d in group if d.what == self.after.pack.words.xp]

    @property
    def news(self) -> list[News]:
        """Everything but experience: the lost, then the other members, then what the squad holds."""
        xp = self.after.pack.words.xp
        found = [_news(name, rest) for name, group in self.by_subject if (rest := [d for d in group if d.what != xp])]
        return sorted(found, key=lambda news: (not news.fate, not news.name))

    @property
    def news_of_members(self) -> list[News]:
        return [news for news in self.news if news.name]
