from django.urls import path

from league.api.squads import dice, founding, journal, offers, sheet

urlpatterns = [
    path("squads/", founding.OwnSquadsView.as_view(), name="squads"),
    path("squads/<int:squad_id>/", sheet.SquadView.as_view(), name="squad"),
    path("squads/<int:squad_id>/file/", sheet.SquadFileView.as_view(), name="squad-file"),
    path("squads/<int:squad_id>/copy/", founding.CopySquadView.as_view(), name="copy-squad"),
    path("squads/<int:squad_id>/commands/", journal.CommandView.as_view(), name="squad-commands"),
    path("squads/<int:squad_id>/undo/", journal.UndoView.as_view(), name="squad-undo"),
    path("squads/<int:squad_id>/journal/", journal.JournalView.as_view(), name="squad-journal"),
    path("squads/<int:squad_id>/dice/", dice.SquadDiceView.as_view(), name="squad-dice"),
    path("squads/<int:squad_id>/offers/", offers.SquadOffersView.as_view(), name="squad-offers"),
    path("squads/<int:squad_id>/market/", offers.MarketView.as_view(), name="squad-market"),
    path("squads/<int:squad_id>/members/<str:member>/offers/", offers.MemberOffersView.as_view(), name="member-offers"),
]
