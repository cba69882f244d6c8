"""Work that happens after a request. The database is the truth, and the broker only wakes workers.

@jobs.job
def roll_aftermath(aftermath_id: int) -> None: ...

jobs.enqueue(roll_aftermath, aftermath.pk, campaign_id=campaign.pk)
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from league.jobs.kinds import Queue, job, outgoing
from league.jobs.sending import reach_workers, run_here

if TYPE_CHECKING:
    from league.jobs.queue import enqueue, failed_in, retry, run_due

__all__ = ["Queue", "enqueue", "failed_in", "job", "outgoing", "reach_workers", "retry", "run_due", "run_here"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        # Django imports an app's package before models may be imported, and the queue needs its model.
        if name in __all__:
            return getattr(import_module("league.jobs.queue"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
