from msgspec.structs import replace

from league.house_rules.adoption.preview import preview_rules, stamp_of
from league.house_rules.adoption.services import adopt_draft
from league.house_rules.drafting import drafted_rules, edit_draft
from rules.engine.pack.catalogue import Item, Skill, Unit
from rules.engine.pack.overlay import Prices
from rules.files.packs import shipped_pack

HALDEN, RIFLEMEN, MARSH = "m1", "m2", "m3"
CONSCRIPT = shipped_pack("world-in-arms").units["guard-conscript"]
CHARM = Item(id="club-charm", name="Bone Charm", list="wargear", cost=10)
DIGGER = Unit(
    id="club-digger", name="Digger", faction=CONSCRIPT.faction, role="troops", cost=20, profile=CONSCRIPT.profile
)
GRIT = Skill(id="club-grit", name="Club Grit", list="combat")


def priced(item, cost):
    return {"prices": Prices(items={item: cost})}


def draft(club, **rules):
    edit_draft(campaign_id=club.campaign.pk, change=lambda overlay: replace(overlay, **rules), by=club.organiser)


def stamp(club):
    club.campaign.refresh_from_db()
    return stamp_of(club.campaign, drafted_rules(club.campaign))


def preview(club):
    club.campaign.refresh_from_db()
    return preview_rules(club.campaign, drafted_rules(club.campaign))


def adopt(club, reason="", **rules):
    draft(club, **rules)
    adoption = adopt_draft(campaign_id=club.campaign.pk, stamp=stamp(club), reason=reason, by=club.organiser)
    club.campaign.refresh_from_db()
    club.run_jobs()
    return adoption
