from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from league.campaigns.pages import organised_or_403
from league.house_rules.drafting import drafted_rules
from league.house_rules.editors.baseline import baseline_of
from league.house_rules.editors.tables.editable import editables_of
from league.house_rules.editors.tables.services import set_table
from league.house_rules.editors.tables.table_form import TableForm
from league.house_rules.pages import editor_context, render_editor, saved_message
from league.house_rules.stamps import stamp
from league.pages import form_page, posted, user_of


@login_required
@require_safe
def tables(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    rules = drafted_rules(campaign)
    book = baseline_of(rules)
    listed = [(each, each.contents_of(rules.pack) != each.contents_of(book)) for each in editables_of(book).values()]
    return render_editor(request, campaign, "house_rules/editors/tables.html", {"tables": listed})


@login_required
def table(request: HttpRequest, campaign_id: int, table: str) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    rules = drafted_rules(campaign)
    book = baseline_of(rules)
    if (editable := editables_of(book).get(table)) is None:
        raise Http404
    typed = TableForm(posted(request), editable, rules.pack, book)
    is_restoring, seen = typed.action == "restore", request.POST.get("seen")

    def act() -> HttpResponse:
        contents = None if is_restoring else typed.contents
        set_table(campaign_id=campaign.pk, editable=editable, contents=contents, seen=seen, by=user_of(request))
        outcome = "the book's table is back" if is_restoring else "saved"
        messages.success(request, saved_message(campaign, f"{editable.title}: {outcome}."))
        return redirect(request.path)

    context = {
        "editable": editable,
        "table": typed,
        "stamp": stamp(editable.contents_of(rules.pack)),
        "is_changed": editable.contents_of(rules.pack) != editable.contents_of(book),
        "outranked": editable.settings_in(book),
    }
    form = forms.Form(request.POST) if is_restoring else typed
    return form_page(request, "house_rules/editors/table.html", editor_context(campaign, context), form, act)
