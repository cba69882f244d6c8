from collections.abc import Mapping
from typing import Any

from django.db import transaction
from msgspec.structs import replace

from league.access import lock_as_organiser
from league.accounts.models import User
from league.house_rules.drafting import drafted_rules, edit_draft
from league.house_rules.editors.baseline import baseline_of
from league.house_rules.editors.tables.editable import Editable
from league.house_rules.stamps import refuse_if_changed


@transaction.atomic
def set_table(
    *, campaign_id: int, editable: Editable, contents: Mapping[str, Any] | None, by: User, seen: str | None = None
) -> None:
    """Save the rows and figures, or with None the book's. A table that comes out as the book's is left to the book."""
    rules = drafted_rules(lock_as_organiser(campaign_id, by))
    book = baseline_of(rules)
    contents = contents or editable.contents_of(book)
    if contents != (held := editable.contents_of(rules.pack)):
        refuse_if_changed(f"The table “{editable.title}”", held, seen)
    table = replace(editable.table_in(rules.pack.tables), **contents)
    own = None if table == editable.table_in(book.tables) else table
    edit_draft(
        campaign_id=campaign_id,
        change=lambda overlay: replace(overlay, tables=editable.put(overlay.tables, own)),
        by=by,
    )
