from django.urls import path

from league.api.battles import (
    aftermaths,
    captives,
    corrections,
    dice,
    history,
    orders,
    procedures,
    reports,
    rolls,
    tracking,
)

BATTLE = "battles/<int:battle_id>/"
AFTERMATH = f"{BATTLE}aftermaths/<int:squad_id>/"
CAPTIVE = "squads/<int:squad_id>/captives/<slug:member>/"
GAME = "fixtures/<int:fixture_id>/"
PROCEDURE = "<slug:book>/<slug:procedure_id>/"
ORDERS = f"{GAME}orders/<int:entry_id>/<slug:book>/<slug:form_id>/"
TRACKED = "campaigns/<int:campaign_id>/tracked-games/"

urlpatterns = [
    path("campaigns/<int:campaign_id>/battles/", reports.BattlesView.as_view(), name="battles"),
    path(BATTLE, reports.BattleView.as_view(), name="battle"),
    path(f"{BATTLE}report/", reports.ReportView.as_view(), name="battle-report"),
    path(f"{BATTLE}confirm/", reports.ConfirmView.as_view(), name="confirm-battle"),
    path(f"{BATTLE}dispute/", reports.DisputeView.as_view(), name="dispute-battle"),
    path(f"{BATTLE}withdraw/", reports.WithdrawView.as_view(), name="withdraw-report"),
    path(f"{BATTLE}revisions/", history.RevisionsView.as_view(), name="battle-revisions"),
    path(f"{BATTLE}revisions/<int:number>/", history.RevisionView.as_view(), name="battle-revision"),
    path(f"{BATTLE}rosters/<int:entry_id>/", history.RosterView.as_view(), name="battle-roster"),
    path(f"{BATTLE}dice/", dice.DiceView.as_view(), name="battle-dice"),
    path(f"{BATTLE}correct/", corrections.CorrectView.as_view(), name="correct-battle"),
    path(f"{BATTLE}correct/preview/", corrections.CorrectionPreviewView.as_view(), name="preview-correction"),
    path(f"{BATTLE}void/", corrections.VoidView.as_view(), name="void-battle"),
    path(f"{BATTLE}void/preview/", corrections.VoidPreviewView.as_view(), name="preview-void"),
    path(f"{BATTLE}restore/", corrections.RestoreView.as_view(), name="restore-battle"),
    path(f"{BATTLE}restore/preview/", corrections.RestorePreviewView.as_view(), name="preview-restoring"),
    path(f"{BATTLE}differences/", tracking.DifferencesView.as_view(), name="battle-differences"),
    path(TRACKED, tracking.TrackedGamesView.as_view(), name="tracked-games"),
    path(f"{TRACKED}<int:tracked_id>/", tracking.TrackedGameView.as_view(), name="tracked-game"),
    path(AFTERMATH, aftermaths.AftermathView.as_view(), name="battle-aftermath"),
    path(f"{AFTERMATH}answers/", aftermaths.AnswersView.as_view(), name="aftermath-answers"),
    path(f"{AFTERMATH}undo/", aftermaths.UndoView.as_view(), name="aftermath-undo"),
    path(f"{AFTERMATH}rolls/", aftermaths.RollsView.as_view(), name="aftermath-rolls"),
    path(f"{AFTERMATH}countersign/", aftermaths.CountersignView.as_view(), name="aftermath-countersign"),
    path(CAPTIVE, captives.CaptiveView.as_view(), name="captive"),
    path(f"{CAPTIVE}terms/", captives.TermsView.as_view(), name="captive-terms"),
    path(f"{CAPTIVE}accept/", captives.AcceptView.as_view(), name="captive-accept"),
    path(f"{CAPTIVE}free/", captives.FreeView.as_view(), name="captive-free"),
    path("procedures/", procedures.ProceduresView.as_view(), name="procedures"),
    path(f"procedures/{PROCEDURE}odds/", procedures.OddsView.as_view(), name="procedure-odds"),
    path(f"{GAME}rolls/", rolls.GameRollsView.as_view(), name="game-rolls"),
    path(f"{GAME}rolls/continue/", rolls.ContinueView.as_view(), name="continue-procedure"),
    path(f"{GAME}rolls/seal/", rolls.SealView.as_view(), name="seal-dice"),
    path(f"{GAME}rolls/{PROCEDURE}", rolls.BeginView.as_view(), name="roll-procedure"),
    path("campaigns/<int:campaign_id>/game-logs/", rolls.GameLogsView.as_view(), name="game-logs"),
    path("game-logs/<int:log_id>/", rolls.GameLogView.as_view(), name="game-log"),
    path(f"{GAME}orders/", orders.GameOrdersView.as_view(), name="game-orders"),
    path(ORDERS, orders.OwnOrdersView.as_view(), name="own-orders"),
    path(f"{ORDERS}show/", orders.ShowView.as_view(), name="show-orders"),
]
