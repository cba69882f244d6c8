"""The settings as the page lists them: by topic, each with its default and what an organiser should know of it."""

from dataclasses import dataclass

from django.forms import BoundField

from league.campaigns.models import Campaign
from league.house_rules.drafting import HouseRules
from league.house_rules.settings.forms import RuleSettingsForm
from rules.engine.names import listed
from rules.engine.pack.outranking import outranking
from rules.engine.pack.setting_values import describe_setting
from rules.engine.pack.settings import Setting


@dataclass(frozen=True)
class Row:
    setting: Setting
    field: BoundField
    default: str
    rulings: list[tuple[str, str]]
    differs: bool  # from the book, in the draft
    in_force: str  # empty unless the draft changes it
    caution: str


@dataclass(frozen=True)
class Topic:
    name: str
    rows: list[Row]

    @property
    def differing(self) -> int:
        return sum(row.differs for row in self.rows)

    @property
    def needs_attention(self) -> bool:
        return any(row.field.errors or row.in_force for row in self.rows)


def topics_of(campaign: Campaign, draft: HouseRules, form: RuleSettingsForm) -> list[Topic]:
    book, topics = draft.book, dict[str, Topic]()
    for key, setting in book.settings.items():
        chosen = draft.overlay.settings.get(key, form.defaults[key])
        row = Row(
            setting=setting,
            field=form[key],
            default=describe_setting(book, setting),
            rulings=[(ruling, book.rulings[ruling]) for ruling in setting.rulings],
            differs=chosen != form.defaults[key],
            in_force=_in_force(campaign, draft, setting),
            caution=_caution(draft, setting),
        )
        topics.setdefault(setting.topic, Topic(setting.topic, [])).rows.append(row)
    return list(topics.values())


def _in_force(campaign: Campaign, draft: HouseRules, setting: Setting) -> str:
    adopted = campaign.overlay.settings.get(setting.id)
    if adopted == draft.overlay.settings.get(setting.id):
        return ""
    # The draft may be on a newer release of the book, whose readings differ.
    return describe_setting(draft.book, campaign.pack.settings.get(setting.id, setting), adopted)


def _caution(draft: HouseRules, setting: Setting) -> str:
    if not (outranked := outranking(draft.book, draft.overlay, setting)):
        return ""
    effect = "This has no effect" if outranked.wholly else "Part of this has no effect"
    return f"{effect}: it is outranked by the club's own {listed(outranked.by)}."
