"""Every route that the resolver knows, filled in with a season's things. A new kind of parameter is a KeyError."""

from typing import NamedTuple

from django.urls import URLResolver, get_resolver, reverse

from league.house_rules.editors.tables.editable import editables_of
from league.notices.mail import stop_token

NOBODYS_ID = 987_654_321


class Address(NamedTuple):
    route: str
    arguments: dict

    @property
    def path(self):
        return reverse(self.route, kwargs=self.arguments)

    @property
    def ids(self):
        return [name for name, value in self.arguments.items() if isinstance(value, int) and name != "number"]

    def with_ids(self, number):
        return Address(self.route, self.arguments | dict.fromkeys(self.ids, number))


def routes(resolver=None, prefix=""):
    """Yield each route's name, and the names of its parameters."""
    for pattern in (resolver or get_resolver()).url_patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern, f"{pattern.namespace}:" if pattern.namespace else prefix)
        else:
            yield prefix + pattern.name, tuple(pattern.pattern.regex.groupindex)


def _examples(season):
    """Values by route or, failing that, by parameters."""
    campaign, ann, bob = season.campaign.pk, season.ann, season.bob
    battles = ("submitted", "played", "disputed", "drafted", "void", "imported")
    fixtures = ("three_way", "played_game", "forfeited", "started", "rolled_in")
    aftermaths = [(season.played, bob), (season.typing, ann), (season.choosing, season.cat), (season.void, season.cat)]
    return {
        "join": [(season.campaign.invite_token,)],
        "co-organise": [(season.campaign.organiser_token,)],
        "claim": [(season.name_only.claim_token,)],
        "stop-mail": [(stop_token(ann.player),)],
        "own-calendar-feed": [(season.calendar_token,)],
        "campaign-calendar-feed": [(season.calendar_token, campaign)],
        "api:squad": [(ann.squad_id,), (season.former_id,)],
        "api:squad-file": [(ann.squad_id,), (season.former_id,)],
        "api:squad-sheet": [(season.former_id,)],
        "api:squad-cards": [(season.former_id,)],
        "api:member-offers": [(ann.squad_id, "m3")],
        "api:aftermath-answers": [(season.typing.pk, ann.squad_id)],
        "api:aftermath-rolls": [(season.typing.pk, ann.squad_id)],
        "api:aftermath-undo": [(season.typing.pk, ann.squad_id)],
        "print-sheet": [(ann.squad_id,)],
        "print-cards": [(ann.squad_id,)],
        (): [()],
        ("token_id",): [(season.token.pk,)],
        ("ruleset",): [("world-in-arms",)],
        ("book", "id"): [("world-in-arms", "w1")],
        ("uidb36", "key"): [("1", "spent")],
        ("campaign_id",): [(campaign,)],
        ("campaign_id", "action"): [(campaign, "remove")],
        ("campaign_id", "adjustment_id"): [(campaign, season.adjustment.pk)],
        ("campaign_id", "announcement_id"): [(campaign, season.announcement.pk)],
        ("campaign_id", "battle_id"): [(campaign, season.disputed.pk)],
        ("campaign_id", "entry_id"): [(campaign, ann.pk), (campaign, season.name_only.pk)],
        ("campaign_id", "kind"): [(campaign, kind) for kind in ("items", "units", "skills")],
        ("campaign_id", "table"): [(campaign, table) for table in list(editables_of(season.pack))[1::2]],
        ("campaign_id", "kind", "key"): [
            (campaign, kind, min(getattr(season.pack, kind))) for kind in ("items", "units")
        ],
        ("campaign_id", "number"): [(campaign, 1)],
        ("campaign_id", "ruling_id"): [(campaign, season.ruling.pk)],
        ("campaign_id", "scenario_id"): [(campaign, "club-1")],
        ("campaign_id", "sheet_id"): [(campaign, sheet.pk) for sheet in season.sheets],
        ("campaign_id", "subject", "kind"): [(campaign, subject, "csv") for subject in ("table", "results", "squads")],
        ("campaign_id", "subject"): [(campaign, subject) for subject in ("table", "results", "squads")],
        ("campaign_id", "user_id"): [(campaign, season.organiser.pk)],
        ("campaign_id", "tracked_id"): [(campaign, season.tracked.pk)],
        ("campaign_id", "challenge_id"): [(campaign, season.challenge.pk)],
        ("campaign_id", "chart_id"): [(campaign, season.chart.pk)],
        ("campaign_id", "webhook_id"): [(campaign, season.webhook.pk)],
        ("campaign_id", "webhook_id", "delivery_id"): [(campaign, season.webhook.pk, season.delivery.pk)],
        ("list_id",): [(season.army_list.pk,)],
        ("list_id", "number"): [(season.army_list.pk, 1)],
        ("entry_id",): [(ann.pk,), (season.name_only.pk,), (season.withdrawn.pk,)],
        ("fixture_id",): [(getattr(season, name).pk,) for name in fixtures],
        ("fixture_id", "entry_id"): [(season.three_way.pk, ann.pk)],
        ("book", "procedure_id"): [("epic", "surfacing")],
        ("fixture_id", "book", "procedure_id"): [(season.rolled_in.pk, "epic", "surfacing")],
        ("fixture_id", "entry_id", "book", "form_id"): [(season.three_way.pk, ann.pk, "epic", "robot-program")],
        ("log_id",): [(season.log.pk,)],
        ("night_id",): [(season.evening.pk,)],
        ("battle_id",): [(getattr(season, name).pk,) for name in battles],
        ("battle_id", "entry_id"): [(season.played.pk, bob.pk), (season.fatal.pk, season.dan.pk)],
        ("battle_id", "number"): [(season.played.pk, 1), (season.imported.pk, 1)],
        ("battle_id", "squad_id"): [(battle.pk, entry.squad_id) for battle, entry in aftermaths],
        ("squad_id",): [(ann.squad_id,), (season.run_by_olive.squad_id,), (season.former_id,), (season.unentered.pk,)],
        ("squad_id", "member"): [(bob.squad_id, "m3")],
    }


def one_of_each(wanted):
    """Keep each route's first address."""
    return list({address.route: address for address in reversed(wanted)}.values())


def addresses(season):
    examples = _examples(season)
    return [
        Address(route, dict(zip(parameters, values, strict=True)))
        for route, parameters in routes()
        for values in examples.get(route) or examples[parameters]
    ]
