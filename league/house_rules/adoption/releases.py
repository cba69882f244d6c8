"""Moving the draft to a newer release of the book."""

from django.db import transaction

from league.access import lock_as_organiser
from league.accounts.models import User
from league.house_rules.adoption.preview import check_nothing_vanishes
from league.house_rules.drafting import HouseRules, drafted_rules, save_draft
from rules.engine.names import listed
from rules.engine.pack.overlaying import apply_overlay
from rules.engine.pack.pack import Pack
from rules.engine.problems import Problem, Refused
from rules.files.packs import shipped_pack, shipped_rulesets
from rules.versions import store_version, version_of


def newer_book(rules: HouseRules) -> Pack | None:
    """Return the release of the book that this installation ships, if the rules are built on another."""
    key = rules.book.ruleset.id
    shipped = shipped_pack(key) if key in shipped_rulesets() else None
    return shipped if shipped and version_of(shipped) != rules.book_version else None


@transaction.atomic
def draft_newer_book(*, campaign_id: int, by: User) -> None:
    """Move the draft, with its house rules, to the newer release. Raise Refused with each that no longer fits."""
    campaign = lock_as_organiser(campaign_id, by)
    draft = drafted_rules(campaign)
    if (book := newer_book(draft)) is None:
        return
    try:
        pack = apply_overlay(book, draft.overlay)
    except Refused as refusal:
        advice = "Some house rules do not fit the newer release. Change them in the draft, then move to it."
        raise Refused([Problem("not-allowed", advice), *refusal.problems]) from None
    if lost := [problem.subject for problem in check_nothing_vanishes(campaign.pack, pack)]:
        names = listed(map(campaign.pack.name_of, lost))
        raise Refused.because(
            f"The newer release has no {names}, which this campaign's records may name. "
            "The campaign stays on its own release; a newly founded one gets the newer."
        )
    save_draft(campaign, HouseRules(store_version(book), draft.overlay))
