from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms
from django.db import models
from django.http import QueryDict

from league.campaigns.models import MAX_NOTE
from rules.engine.library.choices import singles_in
from rules.engine.library.entries import Book, InForce
from rules.engine.library.shelf import Entry
from rules.engine.squad import MAX_NAME
from rules.files.library import shelf_of, supplements


class Extent(models.TextChoices):
    NONE = "none", "None of it"
    ALL = "all", "All of it"
    ONLY = "only", "Only the rules that I tick"
    EXCEPT = "except", "All but the rules that I tick"


class Section(NamedTuple):
    name: str
    entries: list[Entry]
    ticked: set[str]


class RulingForm(forms.Form):
    title = forms.CharField(max_length=MAX_NAME, help_text="What a player would look it up by.")
    text = forms.CharField(label="Ruling", max_length=MAX_NOTE, widget=forms.Textarea({"rows": 6}))


class SupplementsForm(forms.Form):
    """For each supplement, how much of it is in force, and the rules that are ticked."""

    def __init__(self, data: QueryDict | None, current: InForce) -> None:
        super().__init__(data)
        for book in supplements():
            singles = singles_in(current, book.id)
            in_part, outright = (Extent.EXCEPT, Extent.ALL) if book.id in current.books else (Extent.ONLY, Extent.NONE)
            self.fields[book.id] = forms.ChoiceField(
                label=book.name,
                choices=Extent.choices,
                initial=in_part if singles else outright,
                widget=forms.RadioSelect,
            )
            self.fields[_rules_of(book)] = forms.MultipleChoiceField(
                choices=[(entry.key, entry.article.title) for entry in shelf_of(book.id).entries.values()],
                initial=sorted(singles),
                required=False,
            )

    def parts(self) -> Iterator[tuple[Book, forms.BoundField, forms.BoundField, list[Section]]]:
        for book in supplements():
            rules = self[_rules_of(book)]
            sections = [
                Section(name, entries, {entry.key for entry in entries}.intersection(rules.value()))
                for name, entries in shelf_of(book.id).sections.items()
            ]
            yield book, self[book.id], rules, sections

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for book in supplements():
            if data.get(book.id) in (Extent.ONLY, Extent.EXCEPT) and data.get(_rules_of(book)) == []:
                self.add_error(book.id, "Tick at least one rule, or choose all or none of the book.")
        return data

    @property
    def wanted(self) -> InForce:
        def chosen(*extents: Extent) -> list[Book]:
            return [book for book in supplements() if self.cleaned_data[book.id] in extents]

        def ticked(extent: Extent) -> frozenset[str]:
            return frozenset(key for book in chosen(extent) for key in self.cleaned_data[_rules_of(book)])

        books = frozenset(book.id for book in chosen(Extent.ALL, Extent.EXCEPT))
        return InForce(books=books, added=ticked(Extent.ONLY), left_out=ticked(Extent.EXCEPT))


def _rules_of(book: Book) -> str:
    return f"{book.id}-rules"
