import json
import secrets
from itertools import chain
from random import Random
from typing import Any

from django.core.management import CommandError, CommandParser
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from league import jobs
from league.campaigns.models import MAX_ENTRIES, Campaign
from league.campaigns.services import found_campaign
from league.house_rules.adoption.preview import stamp_of
from league.house_rules.adoption.services import adopt_draft
from league.house_rules.drafting import drafted_rules, edit_draft
from league.simulation.bots import new_account
from league.simulation.formats import rounds_of
from league.simulation.season import SimulatedSeason
from league.site.addresses import absolute_url
from league.site.commands import StoringCommand
from league.stages.formats import FORMATS
from league.stages.services import MAX_DRAWN
from rosters.dice.seeds import secrets_from
from rosters.founding.starts import DEFAULT_RULESET
from rules.engine.names import counted, listed
from rules.engine.pack.overlay import NO_OVERLAY, Overlay
from rules.engine.pack.pack import Pack
from rules.engine.problems import Refused
from rules.files.documents import UnreadableFile
from rules.files.packs import shipped_pack
from rules.management.pack_option import add_pack_option, read_club_pack

BAD_USAGE = 2


class Command(StoringCommand):
    help = "Have bots play a public campaign into the database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--ruleset", help=f"the book to play by (the pack's, or else {DEFAULT_RULESET})")
        add_pack_option(parser)
        parser.add_argument("--format", default="round-robin", help=f"{listed(FORMATS, 'or')} (%(default)s)")
        parser.add_argument("--squads", default=8, type=int, help="how many squads enter (%(default)s)")
        parser.add_argument("--rounds", type=int, help="how many rounds are played (as many as the format takes)")
        parser.add_argument("--seed", type=int, help="the same seed plays the same campaign (a random one)")
        parser.add_argument("--json", action="store_true", help="print the campaign's id and its number of battles")

    def handle(self, *, ruleset: str | None, squads: int, rounds: int | None, seed: int | None, **options: Any) -> None:
        if (format := options["format"]) not in FORMATS:
            message = f"Cannot simulate the format '{format}'. Choose {listed(FORMATS, 'or')}."
            raise CommandError(message, returncode=BAD_USAGE)
        if not 2 <= squads <= MAX_ENTRIES:
            raise CommandError(f"A campaign has from 2 to {MAX_ENTRIES} squads, not {squads}.", returncode=BAD_USAGE)
        rounds = FORMATS[format].usual_rounds(squads) if rounds is None else rounds
        most = MAX_DRAWN // ((squads + 1) // 2)
        if not 0 <= rounds <= most:
            message = f"With {squads} squads, give --rounds from 0 to {most}, not {rounds}."
            raise CommandError(f"{message} A simulation has at most {MAX_DRAWN} fixtures.", returncode=BAD_USAGE)
        seed = secrets.randbelow(10**6) if seed is None else seed
        club, overlay = read_club_pack(options["pack"], ruleset) if options["pack"] else (None, NO_OVERLAY)
        try:
            book = shipped_pack(club.ruleset.id if club else ruleset or DEFAULT_RULESET)
            with jobs.run_here(), secrets_from(Random(f"dice {seed}")):
                campaign = self._play(book, overlay, format, squads, rounds, seed)
        except (UnreadableFile, Refused) as error:
            raise CommandError(str(error), returncode=BAD_USAGE) from error

        battles = campaign.battles.count()
        if options["json"]:
            self.stdout.write(json.dumps({"campaign": campaign.pk, "battles": battles}))
        else:
            address = absolute_url(campaign.get_absolute_url())
            self.stdout.write(f"Played {counted(battles, 'battle')} with seed {seed}: {address}")

    def _play(self, pack: Pack, overlay: Overlay, format: str, squads: int, rounds: int, seed: int) -> Campaign:
        organiser = new_account("bot-organiser")
        description = f"Bots played this campaign from seed {seed}. Its players are invented."
        campaign = found_campaign(
            pack=pack, by=organiser, name=f"Simulation {seed}", description=description, visibility="public"
        )
        edit_draft(campaign_id=campaign.pk, change=lambda rules: rules.merged_with(overlay), by=organiser)
        adopt_draft(campaign_id=campaign.pk, stamp=stamp_of(campaign, drafted_rules(campaign)), by=organiser)
        campaign = Campaign.objects.get(pk=campaign.pk)
        season = SimulatedSeason(campaign, organiser, Random(seed))
        # A club's own factions are what its author came to see.
        factions = chain((faction.id for faction in overlay.factions), season.factions())
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
            numbers = progress.track(range(1, squads + 1), description="Founding squads")
            for number, faction in zip(numbers, factions, strict=False):
                season.enrol(new_account(f"bot-{organiser.pk}-{number}"), faction)
            task = progress.add_task("Playing rounds", total=rounds)
            for played, fixtures in enumerate(rounds_of(season, format, rounds)):
                for fixture in fixtures:
                    season.play(fixture)
                    progress.advance(task, 1 / len(fixtures))
                progress.update(task, completed=played + 1)
        season.run_jobs()
        return campaign
