"""Everything that is held on a person, as one zip file. docs/accounts.md describes it."""

import json
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone
from django.utils.text import slugify

from league.accounts.models import User
from league.armies.models import BroughtList
from league.battles.models import Side
from league.challenges.models import Challenge
from league.fixtures.models import FixtureSide
from league.nights.models import Attendance
from league.orders.models import SealedOrders
from league.personal.holdings import ADJUSTMENT, GOING, JOURNAL_ENTRY, ORDERS, STAYING, Holding
from league.standings.models import Adjustment, Standing
from rules.files.armies import army_yaml
from rules.files.squad_export import export_yaml

EXPORT_FORMAT = 1

PROFILE = ("username", "email", "date_joined", "last_login")
BATTLE = "battle entry squad name rating result battle__state battle__played_at battle__report_data"
CHALLENGE = "campaign challenger__name opponent__name date scenario message created_at"
THROUGH_ENTRIES = (
    Holding("battles", Side, "entry__player", BATTLE),
    Holding("fixtures", FixtureSide, "entry__player", "fixture entry fixture__round fixture__date forfeits"),
    Holding("standings", Standing, "entry__player", "entry rank played won drawn lost points"),
    Holding("adjustments_received", Adjustment, "entry__player", ADJUSTMENT),
    Holding("orders", SealedOrders, "side__entry__player", ORDERS),
    Holding("lists_brought", BroughtList, "side__entry__player", "side__fixture side__entry data brought_at"),
    Holding("challenges_made", Challenge, "challenger__player", CHALLENGE),
    Holding("challenges_received", Challenge, "opponent__player", CHALLENGE),
    Holding("club_nights", Attendance, "entry__player", "entry night__date sits_out"),
)


def export_data(user: User) -> bytes:
    record = {
        "format": EXPORT_FORMAT,
        "exported_at": timezone.now(),
        "profile": {name: getattr(user, name) for name in PROFILE},
        **{holding.section: holding.rows_of(user) for holding in (*GOING, *STAYING, *THROUGH_ENTRIES)},
    }
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        archive.writestr("account.json", _as_json(record))
        for squad in user.squads.prefetch_related("members"):
            stem = f"squads/{slugify(squad.name) or 'squad'}-{squad.pk}"
            archive.writestr(f"{stem}.yaml", export_yaml(squad.pack, squad.state))
            archive.writestr(f"{stem}.journal.json", _as_json(list(squad.journal.values(*JOURNAL_ENTRY.split()))))
        for row in user.army_lists.all():
            archive.writestr(f"army-lists/{slugify(row.army.name) or 'army-list'}-{row.pk}.yaml", army_yaml(row.army))
    return content.getvalue()


def _as_json(data: Any) -> str:
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2)
