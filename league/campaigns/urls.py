from django.urls import path

from league.campaigns.views import claiming, founding, joining, organising, overriding, replacing, tabs

urlpatterns = [
    path("campaigns/", founding.campaign_list, name="campaigns"),
    path("campaigns/new/", founding.new_campaign, name="new-campaign"),
    path("campaigns/<int:campaign_id>/", tabs.table, name="campaign"),
    path("campaigns/<int:campaign_id>/results/", tabs.results, name="campaign-results"),
    path("campaigns/<int:campaign_id>/squads/", tabs.squads, name="campaign-squads"),
    path("campaigns/<int:campaign_id>/feed/", tabs.feed, name="campaign-feed"),
    path("campaigns/<int:campaign_id>/settings/", organising.settings, name="campaign-settings"),
    path("campaigns/<int:campaign_id>/entries/new/", organising.new_entry, name="new-entry"),
    path("campaigns/<int:campaign_id>/forces/new/", organising.new_force, name="new-force"),
    path("entries/<int:entry_id>/force/", organising.edit_force, name="edit-force"),
    path("join/<slug:token>/", joining.join, name="join"),
    path("co-organise/<slug:token>/", joining.co_organise, name="co-organise"),
    path("entries/<int:entry_id>/withdraw/", joining.withdraw, name="withdraw"),
    path("entries/<int:entry_id>/remove/", joining.remove, name="remove-player"),
    path("entries/<int:entry_id>/replace/", replacing.replace, name="replace-squad"),
    path("entries/<int:entry_id>/claim-link/", claiming.claim_link, name="claim-link"),
    path("claim/<slug:token>/", claiming.claim, name="claim"),
    path("entries/<int:entry_id>/override/", overriding.override, name="override"),
]
