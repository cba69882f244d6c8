from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from msgspec.structs import replace

from league.campaigns.pages import organised_or_403
from league.house_rules.drafting import drafted_rules, edit_draft
from league.house_rules.pages import editor_context, saved_message
from league.house_rules.settings.forms import RuleSettingsForm
from league.house_rules.settings.topics import topics_of
from league.house_rules.viability import founding_warnings
from league.pages import form_page, posted, user_of
from rules.engine.names import listed


@login_required
def rule_settings(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = organised_or_403(request, campaign_id)
    before = drafted_rules(campaign)
    form = RuleSettingsForm(posted(request), before)

    def act() -> HttpResponse:
        edit_draft(
            campaign_id=campaign.pk,
            change=lambda overlay: replace(overlay, settings=form.applied_to(overlay.settings)),
            by=user_of(request),
        )
        after = drafted_rules(campaign)
        old, new = before.overlay.settings, after.overlay.settings
        if changed := [setting for key, setting in after.book.settings.items() if old.get(key) != new.get(key)]:
            messages.success(request, saved_message(campaign, f"Saved: {listed(setting.name for setting in changed)}."))
            # The post-game tables have no bearing on a new squad.
            if any(not edit.path.startswith("tables.") for setting in changed for edit in setting.possible_edits):
                for note in founding_warnings(after.pack, after.pack.factions):
                    messages.warning(request, note)
        else:
            messages.info(request, "Nothing was changed.")
        return redirect("rule-settings", campaign.pk)

    context = editor_context(campaign, {"topics": topics_of(campaign, before, form)})
    return form_page(request, "house_rules/settings/settings.html", context, form, act)
