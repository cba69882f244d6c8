from django.apps import AppConfig


class LeagueConfig(AppConfig):
    name = "league"

    def ready(self) -> None:
        from league.aftermaths.running import follow_squad
        from rosters.journal.writing import squad_changed

        squad_changed.connect(follow_squad)
