"""Making, claiming and revealing seeds."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from random import Random

from django.utils import timezone

from rosters.models import DiceSeed, Squad
from rules.engine.dice import commitment_to

_source: ContextVar[Random | None] = ContextVar("source_of_secrets", default=None)


@contextmanager
def secrets_from(source: Random) -> Iterator[None]:
    """Make the seeds created within repeatable, for a simulation. Their dice can be foreseen."""
    token = _source.set(source)
    try:
        yield
    finally:
        _source.reset(token)


def new_seed() -> DiceSeed:
    source = _source.get()
    secret = source.randbytes(32).hex() if source else secrets.token_hex(32)
    return DiceSeed.objects.create(secret=secret, commitment=commitment_to(secret))


def claim_seed(squad: Squad, nonces: Sequence[str] = ()) -> DiceSeed:
    """Take the seed that a locked squad has waiting, and put a new one in its place."""
    seed = squad.next_seed
    seed.nonces = list(nonces)
    seed.save(update_fields=["nonces"])
    squad.next_seed = new_seed()
    squad.save(update_fields=["next_seed"])
    return seed


def reveal(seed_ids: Iterable[int | None]) -> None:
    DiceSeed.objects.filter(pk__in=list(seed_ids), revealed_at=None).update(revealed_at=timezone.now())


def switch_seed(squad: Squad, seed_id: int) -> None:
    """Have a locked squad roll from another seed, and reveal the one that it is done with."""
    if squad.seed_id != seed_id:
        reveal([squad.seed_id])
        squad.seed_id = seed_id
        squad.save(update_fields=["seed"])
