"""The fields of one row of each kind of table."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from django import forms
from msgspec.structs import asdict

from league.house_rules.editors.fields import QuickSelect, figure
from rules.engine.pack.checks.limits import MAX_PRICE, MAX_SHARDS, count_of, length_of
from rules.engine.pack.pack import Pack
from rules.engine.pack.scales import Scale
from rules.engine.pack.tables import AdvanceRow, Criterion, InjuryRow, SaleRow, ShardRow, UpkeepRow
from rules.engine.pack.wording.rows import GAINS, RESULTS, TESTS, gain_of
from rules.engine.squad import MAX_NAME

WIDE = {"class": "wide"}
MAX_TEXT = length_of("InjuryRow", "text")
MAX_SALES = count_of("SaleRow", "pays")


class RowForm(forms.Form):
    """`rows` are the table's as it stands, so that a row has as many boxes as the fullest of them needs."""

    may_roll_again: ClassVar[bool] = False

    def __init__(
        self,
        data: Any,
        *,
        pack: Pack,
        scale: Scale | None,
        rows: Sequence[Any],
        prefix: str,
        initial: Mapping[str, Any],
    ) -> None:
        super().__init__(data, prefix=prefix, initial=dict(initial), use_required_attribute=False)
        self.pack = pack
        if scale:
            for name, label in (("low", "From"), ("up_to", "To")):
                self.fields[name] = figure(label, scale.numbers[-1], least=scale.numbers[0], required=True)
        self.fields.update(self.own_fields(rows))

    def own_fields(self, rows: Sequence[Any]) -> dict[str, forms.Field]:
        raise NotImplementedError

    @classmethod
    def values_of(cls, row: Any) -> dict[str, Any]:
        return asdict(row)

    def row(self) -> Any:
        """For a valid form."""
        raise NotImplementedError

    def clean(self) -> None:
        low, high = self.cleaned_data.get("low"), self.cleaned_data.get("up_to")
        if low is not None and high is not None and high < low:
            self.add_error("up_to", f"A row that starts at {low} cannot end at {high}.")

    def _slots(self, stem: str) -> tuple[str, ...]:
        return tuple(value for name, value in self.cleaned_data.items() if name.startswith(stem) and value)


def _numbered(stem: str, values: Sequence[str]) -> dict[str, str]:
    return {f"{stem}{place}": value for place, value in enumerate(values)}


class InjuryRowForm(RowForm):
    may_roll_again = True

    def own_fields(self, rows: Sequence[InjuryRow]) -> dict[str, forms.Field]:
        pack = self.pack
        # Without their tables, nothing could settle a captive or a pit fight.
        playable = {"captured": pack.tables.captive_price, "pit": pack.tables.pit_fight.text}
        results = [(key, text) for key, text in RESULTS.items() if playable.get(key, True)]
        injuries = [("", "None"), *((key, injury.name) for key, injury in pack.injuries.items())]
        most = max((len(one.also) for row in rows for one in (row, *row.then)), default=0)
        return {
            "name": forms.CharField(max_length=MAX_NAME),
            "result": forms.ChoiceField(label="The model", choices=results, widget=QuickSelect),
            **{
                f"injury{place}": forms.ChoiceField(
                    label="And also" if place else "Lasting injury",
                    choices=injuries,
                    required=False,
                    widget=QuickSelect,
                )
                for place in range(1 + max(most, 1))
            },
            "misses": figure("Games missed", 20),
            "misses_d3": forms.BooleanField(label="Misses D3 more", required=False),
            "xp": figure(f"{pack.words.xp} gained", 100),
            "xp_dice": figure(f"D6s of {pack.words.xp}", 10),
            "text": forms.CharField(label="Note", max_length=MAX_TEXT, required=False, widget=forms.TextInput(WIDE)),
        }

    @classmethod
    def values_of(cls, row: InjuryRow) -> dict[str, Any]:
        blanks = {name: getattr(row, name) or None for name in ("misses", "xp", "xp_dice")}
        return asdict(row) | blanks | _numbered("injury", (row.injury or "", *row.also))

    def row(self) -> InjuryRow:
        data = self.cleaned_data
        return InjuryRow(
            **{name: data[name] for name in ("up_to", "name", "text", "result", "misses_d3")},
            misses=data["misses"] or 0,
            xp=data["xp"] or 0,
            xp_dice=data["xp_dice"] or 0,
            injury=next(iter(self._slots("injury")), None),
            also=self._slots("injury")[1:],
        )


class AdvanceRowForm(RowForm):
    def own_fields(self, rows: Sequence[AdvanceRow]) -> dict[str, forms.Field]:
        limited = {stat for row in self.pack.tables.maximums.values() for stat in row}
        stats = [("", "None"), *((stat, stat) for stat in self.pack.ruleset.stats if stat in limited)]
        return {
            "gain": forms.ChoiceField(label="Gives", choices=list(GAINS.items()), widget=forms.Select(WIDE)),
            **{
                f"stat{place}": forms.ChoiceField(label="Or" if place else "Stat", choices=stats, required=False)
                for place in range(max([2, *(len(row.stats) for row in rows)]))
            },
        }

    @classmethod
    def values_of(cls, row: AdvanceRow) -> dict[str, Any]:
        return {"up_to": row.up_to, "gain": gain_of(row), **_numbered("stat", row.stats)}

    def clean(self) -> None:
        super().clean()
        stats, gain = self._slots("stat"), self.cleaned_data.get("gain")
        if gain in ("stat", "pick") and not stats:
            self.add_error("stat0", "Say which stat.")
        elif gain in ("stat", "pick") and len(set(stats)) < len(stats):
            self.add_error("stat1", "Choose a different stat, or none.")

    def row(self) -> AdvanceRow:
        gain = self.cleaned_data["gain"]
        return AdvanceRow(
            up_to=self.cleaned_data["up_to"],
            skill=gain == "skill",
            stats=self._slots("stat") if gain in ("stat", "pick") else (),
            player_picks=gain == "pick",
            nothing=gain == "nothing",
        )


class ShardRowForm(RowForm):
    def own_fields(self, rows: Sequence[ShardRow]) -> dict[str, forms.Field]:
        return {"shards": figure("Shards", MAX_SHARDS, required=True)}

    def row(self) -> ShardRow:
        return ShardRow(up_to=self.cleaned_data["up_to"], shards=self.cleaned_data["shards"])


class SaleRowForm(RowForm):
    def own_fields(self, rows: Sequence[SaleRow]) -> dict[str, forms.Field]:
        hint = "In all for 1 shard, 2 shards and so on, with commas between. The last is also for any more."
        return {"pays": forms.CharField(max_length=MAX_TEXT, help_text=hint, widget=forms.TextInput(WIDE))}

    @classmethod
    def values_of(cls, row: SaleRow) -> dict[str, Any]:
        return {"up_to": row.up_to, "pays": ", ".join(map(str, row.pays))}

    def clean_pays(self) -> tuple[int, ...]:
        texts = self.cleaned_data["pays"].replace(",", " ").split()
        if not 0 < len(texts) <= MAX_SALES:
            raise forms.ValidationError(f"Give from 1 to {MAX_SALES} prices.")
        if bad := [text for text in texts if not re.fullmatch("0|[1-9][0-9]{0,5}", text) or int(text) > MAX_PRICE]:
            raise forms.ValidationError(f"'{bad[0][:20]}' is not a whole number from 0 to {MAX_PRICE}.")
        return tuple(map(int, texts))

    def row(self) -> SaleRow:
        return SaleRow(up_to=self.cleaned_data["up_to"], pays=self.cleaned_data["pays"])


class UpkeepRowForm(RowForm):
    def own_fields(self, rows: Sequence[UpkeepRow]) -> dict[str, forms.Field]:
        return {"percent": figure("Upkeep (%)", 100, required=True)}

    def row(self) -> UpkeepRow:
        return UpkeepRow(up_to=self.cleaned_data["up_to"], percent=self.cleaned_data["percent"])


class CriterionForm(RowForm):
    WITH_SHARE = ("kills", "preserved")

    def own_fields(self, rows: Sequence[Criterion]) -> dict[str, forms.Field]:
        tests = [(key, text.format(leader=self.pack.words.leader, share="a share")) for key, text in TESTS.items()]
        return {
            "name": forms.CharField(max_length=MAX_NAME),
            "test": forms.ChoiceField(label="Paid if", choices=tests, widget=forms.Select(WIDE)),
            "percent": figure("That share (%)", 1000),
            "flat": figure("Pays", MAX_PRICE),
            "dice": figure("And D6s", 10),
        }

    def clean(self) -> None:
        test, percent = self.cleaned_data.get("test"), self.cleaned_data.get("percent", 0)
        if test in self.WITH_SHARE and percent is None:
            self.add_error("percent", "Say what share.")
        elif test == "preserved" and percent > 100:
            self.add_error("percent", "No more than 100% can stand.")

    def row(self) -> Criterion:
        data = self.cleaned_data
        percent = data["percent"] if data["test"] in self.WITH_SHARE else 0
        return Criterion(
            test=data["test"], name=data["name"], percent=percent, flat=data["flat"] or 0, dice=data["dice"] or 0
        )
