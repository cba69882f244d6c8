from django.urls import path

from league.battles import correction_views, report_views, views

urlpatterns = [
    path("campaigns/<int:campaign_id>/report/", report_views.report, name="report-battle"),
    # Under the campaign, so that a second tap has somewhere to go once the battle is deleted.
    path("campaigns/<int:campaign_id>/reports/<int:battle_id>/withdraw/", views.withdraw, name="withdraw-report"),
    path("battles/<int:battle_id>/", views.battle_page, name="battle"),
    path("battles/<int:battle_id>/edit/", report_views.edit, name="edit-report"),
    path("battles/<int:battle_id>/confirm/", views.confirm, name="confirm-battle"),
    path("battles/<int:battle_id>/dispute/", views.dispute, name="dispute-battle"),
    path("battles/<int:battle_id>/rosters/<int:entry_id>/", views.roster, name="battle-roster"),
    path("battles/<int:battle_id>/revisions/<int:number>/", views.revision, name="battle-revision"),
    path("battles/<int:battle_id>/correct/", correction_views.correct, name="correct-battle"),
    path("battles/<int:battle_id>/void/", correction_views.void, name="void-battle"),
    path("battles/<int:battle_id>/restore/", correction_views.restore, name="restore-battle"),
]
