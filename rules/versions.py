"""Stores packs as versions, and keeps those in use in memory."""

import hashlib
from functools import lru_cache
from weakref import WeakValueDictionary

from django.db import transaction

from rules.engine.pack.pack import Pack
from rules.files.packs import decode_pack, encode_pack
from rules.models import Faction, Ruleset, RulesetVersion

# A pack takes about 700 kB.
PACKS_KEPT = 128

# Every pack that something still holds, so that a version is never in memory twice.
_packs: WeakValueDictionary[str, Pack] = WeakValueDictionary()


@lru_cache(maxsize=PACKS_KEPT)
def _keep(pack: Pack) -> Pack:
    """Hold on to a pack until that many others have been used."""
    return pack


@lru_cache(maxsize=16)
def version_of(pack: Pack) -> str:
    return hashlib.sha256(encode_pack(pack)).hexdigest()


def store_version(pack: Pack) -> str:
    """Return the id of the pack's version, which is in the database from then on."""
    version = version_of(pack)
    if not RulesetVersion.objects.filter(pk=version).exists():
        with transaction.atomic():
            ruleset, _ = Ruleset.objects.get_or_create(pk=pack.ruleset.id, defaults={"name": pack.ruleset.name})
            factions = [Faction(ruleset=ruleset, slug=slug, name=f.name) for slug, f in pack.factions.items()]
            Faction.objects.bulk_create(factions, ignore_conflicts=True)
            content = encode_pack(pack).decode()
            RulesetVersion.objects.get_or_create(pk=version, defaults={"ruleset": ruleset, "content": content})
    _keep(_packs.setdefault(version, pack))
    return version


def faction_row(pack: Pack, slug: str) -> Faction:
    """The pack's version must have been stored."""
    return Faction.objects.get(ruleset=pack.ruleset.id, slug=slug, name=pack.factions[slug].name)


def pack_of(version: str) -> Pack:
    if (pack := _packs.get(version)) is None:
        content = RulesetVersion.objects.values_list("content", flat=True).get(pk=version)
        pack = _packs.setdefault(version, decode_pack(content))
    return _keep(pack)
