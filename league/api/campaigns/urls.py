from django.urls import path

from league.api.campaigns import claims, entries, founding, organisers

CAMPAIGN = "campaigns/<int:campaign_id>/"
ENTRY = f"{CAMPAIGN}entries/<int:entry_id>/"

urlpatterns = [
    path("campaigns/", founding.CampaignListView.as_view(), name="campaigns"),
    path("campaigns/<int:pk>/", founding.CampaignView.as_view(), name="campaign"),
    path(f"{CAMPAIGN}finish/", founding.FinishView.as_view(), name="finish-campaign"),
    path(f"{CAMPAIGN}reopen/", founding.ReopenView.as_view(), name="reopen-campaign"),
    path(f"{CAMPAIGN}seasons/", founding.SeasonsView.as_view(), name="new-season"),
    path(f"{CAMPAIGN}invites/", organisers.InvitesView.as_view(), name="invites"),
    path(f"{CAMPAIGN}invites/renew/", organisers.RenewInvitesView.as_view(), name="renew-invites"),
    path(f"{CAMPAIGN}organisers/", organisers.OrganisersView.as_view(), name="organisers"),
    path(f"{CAMPAIGN}organisers/<int:user_id>/", organisers.OrganiserView.as_view(), name="organiser"),
    path(f"{CAMPAIGN}hand-over/", organisers.HandOverView.as_view(), name="hand-over"),
    path(f"{CAMPAIGN}entries/", entries.EntriesView.as_view(), name="entries"),
    path(ENTRY, entries.EntryView.as_view(), name="entry"),
    path(f"{ENTRY}approve/", entries.ApproveView.as_view(), name="approve-entry"),
    path(f"{ENTRY}withdraw/", entries.WithdrawView.as_view(), name="withdraw-entry"),
    path(f"{ENTRY}remove-player/", entries.RemovePlayerView.as_view(), name="remove-player"),
    path(f"{ENTRY}replace-squad/", entries.ReplaceSquadView.as_view(), name="replace-squad"),
    path(f"{ENTRY}claim-link/", claims.ClaimLinkView.as_view(), name="claim-link"),
    path(f"{CAMPAIGN}claims/", claims.ClaimView.as_view(), name="claim"),
]
