from django.apps import AppConfig
from django.db.models.signals import pre_migrate


class LeagueConfig(AppConfig):
    name = "league"

    def ready(self) -> None:
        from league.aftermaths.running import follow_squad
        from league.backups.copies import copy_before_migrating
        from league.campaigns.entries import follow_name
        from rosters.journal.writing import squad_changed

        squad_changed.connect(follow_name)
        squad_changed.connect(follow_squad)
        pre_migrate.connect(copy_before_migrating, sender=self)
