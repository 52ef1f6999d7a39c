from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CardsConfig(AppConfig):
    name = "cards"
    verbose_name = "Catalogue"

    def ready(self) -> None:
        """Connect the signal receivers."""
        import cards.rulings.receivers
        import cards.search.index
        import cards.teams.samples  # noqa: F401
        from cards.rules.loading import load_after_migrating

        post_migrate.connect(load_after_migrating, sender=self)
