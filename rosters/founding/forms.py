"""The two ways to describe a new squad: by its faction, or by a squad file."""

import re
from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.text import capfirst

from rosters.models import Squad
from rules.engine import squad as engine
from rules.engine.names import counted, named
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem
from rules.files.documents import MEGABYTE, UnreadableFile, decode_text, load_document, value_in
from rules.files.squad_file import ReadSquad, read_squad


def destination_in(query: QueryDict) -> str:
    """Return the page of this site that the draft is for; nothing if the link gives anything else."""
    path = query.get("destination", "")
    fits = len(path) <= (Squad._meta.get_field("destination").max_length or 0)
    is_path = re.fullmatch(r"/[!-~]*", path) and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return path if fits and is_path else ""


def budget_in(query: QueryDict) -> int | None:
    budget = query.get("budget", "")
    return int(budget) if re.fullmatch(r"[0-9]{1,9}", budget) and int(budget) <= engine.MAX_FUNDS else None


MOST_SHOWN = 50


class NewSquadForm(forms.Form):
    faction = forms.ChoiceField(widget=forms.RadioSelect)
    name = forms.CharField(max_length=engine.MAX_NAME, required=False)
    budget = forms.IntegerField(min_value=0, max_value=engine.MAX_FUNDS)

    def __init__(self, pack: Pack, *args: Any, fixed_budget: int | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if fixed_budget is not None:
            self.fields["budget"].disabled, self.initial["budget"] = True, fixed_budget
        self.fields["name"].help_text = f"Left blank, it is named after its {pack.words.faction}. You can change it."
        choices = [(faction.id, faction.name) for faction in pack.factions.values()]
        self.fields["faction"].choices = choices  # type: ignore[attr-defined]
        self.fields["faction"].error_messages["required"] = f"Choose a {pack.words.faction}."

    def draft(self) -> engine.Squad:
        return engine.Squad(**self.cleaned_data)


class ImportForm(forms.Form):
    """Once valid, `read` is the squad. An upload that is refused comes back in the text box, to be mended there."""

    file = forms.FileField(required=False, help_text="YAML or JSON.")
    text = forms.CharField(
        label="Or paste one",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 10, "spellcheck": "false", "autocapitalize": "off", "class": "source"}),
    )

    read: ReadSquad
    can_leave_out = False

    def __init__(self, pack: Pack, *args: Any, others: Sequence[Pack] = (), **kwargs: Any) -> None:
        """A file is read under `pack`, unless it names one of the `others`."""
        super().__init__(*args, **kwargs)
        self.pack, self.others = pack, others
        self.fields["file"].label = f"{capfirst(pack.words.squad)} file"

    def clean(self) -> None:
        if self.errors:
            return
        upload = self.cleaned_data["file"]
        content = upload.read(MEGABYTE + 1) if upload else self.cleaned_data["text"].replace("\r\n", "\n").encode()
        if not content.strip():
            raise forms.ValidationError(f"Choose a file, or paste a {self.pack.words.squad} into the box.")
        try:
            if upload and len(content) <= MEGABYTE:
                self.data = {**self.data, "text": decode_text(content)}
            self.read = read_squad(content, self._pack_for(content))
        except UnreadableFile as error:
            raise forms.ValidationError(str(error)) from error
        if self.read.problems and "leave_out" not in self.data:
            self.can_leave_out = True
            shown, more = self.read.problems[:MOST_SHOWN], len(self.read.problems) - MOST_SHOWN
            rest = [f"And {counted(more, 'more problem')}."] if more > 0 else []
            raise forms.ValidationError([*map(self._located, shown), *rest])

    def _pack_for(self, content: bytes) -> Pack:
        wanted = str(value_in(load_document(content).data, "ruleset"))
        return next(
            (pack for pack in self.others if wanted == pack.ruleset.id or named(wanted, [pack.ruleset])), self.pack
        )

    def _located(self, problem: Problem) -> str:
        """Add the member that the problem is about, and the first line that has the name which it quotes."""
        places, text = [], self.data["text"]
        quoted = re.search(r"called '(.+?)'\.", problem.message)
        if found := quoted and re.search(rf"(?<!\w){re.escape(quoted[1])}(?!\w)", text):
            line = text.count("\n", 0, found.start()) + 1
            places.append(f"Line {line}")
        if problem.member:
            places.append(self.read.squad.member(problem.member).name)
        return f"{', '.join(places)}: {problem.message}" if places else problem.message
