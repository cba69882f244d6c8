"""Writing army lists. An illegal list is saved too, since every list is illegal until it is finished."""

from collections.abc import Callable

import msgspec
from django.db import transaction
from django.shortcuts import get_object_or_404
from msgspec.structs import replace

from league.access import check_reach
from league.accounts.models import User
from league.armies.models import ArmyList
from league.armies.selectors import lists_of
from league.campaigns.models import Campaign
from rules.engine.armies.army import Army
from rules.engine.armies.editing import settled
from rules.engine.problems import Refused
from rules.engine.squad import MAX_NAME
from rules.engine.trading.naming import checked_name
from rules.files.armies import army_yaml
from rules.files.documents import MEGABYTE


def _stored(army: Army) -> object:
    army = settled(replace(army, name=checked_name(army.name or "Army list")))
    # Whatever is stored can be exported and read in again.
    if len(msgspec.json.encode(army)) > MEGABYTE // 4 and len(army_yaml(army).encode()) > MEGABYTE:
        raise Refused.because("As a file, this list would be larger than the limit of 1 MB.", "bad-input")
    return msgspec.json.decode(msgspec.json.encode(army))


def create_list(*, army: Army, by: User, campaign: Campaign | None = None) -> ArmyList:
    check_reach(by, campaign.pk if campaign else None)
    return ArmyList.objects.create(owner=by, data=_stored(army), campaign=campaign)


def copy_list(*, original: ArmyList, by: User) -> ArmyList:
    """Only its owner's copy stays written for its campaign."""
    army, campaign = original.army, original.campaign if original.owner_id == by.pk else None
    return create_list(army=replace(army, name=f"{army.name[: MAX_NAME - 7]} (copy)"), by=by, campaign=campaign)


@transaction.atomic
def change_list(
    *, list_id: int, change: Callable[[Army], Army], by: User, revision: int | None = None, **settings: object
) -> ArmyList:
    """Apply `change`, and set `shared` or `campaign` if given. With a `revision`, refuse if the list has moved on."""
    army_list = get_object_or_404(lists_of(by).select_for_update(), pk=list_id)
    if revision not in (None, army_list.revision):
        message = "This list has changed since you opened it, perhaps by this very form. Check it, then try again."
        raise Refused.because(message, "stale")
    army_list.data = _stored(change(army_list.army))
    del army_list.army
    army_list.revision += 1
    for name, value in settings.items():
        setattr(army_list, name, value)
    check_reach(by, army_list.campaign_id)
    army_list.save()
    return army_list


def delete_list(*, list_id: int, by: User) -> None:
    lists_of(by).filter(pk=list_id).delete()
