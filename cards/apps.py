from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CardsConfig(AppConfig):
    name = "cards"
    verbose_name = "Catalogue"

    def ready(self) -> None:
        """Connect the signal receivers, and register the checks that need the engine."""
        import cards.catalogue.looks
        import cards.history.registered
        import cards.rulings.receivers
        import cards.search.index
        import cards.teams.samples  # noqa: F401
        from cards.catalogue.lint import lines_that_never_matter, register_edition_check
        from cards.rules.loading import load_after_migrating

        register_edition_check(lines_that_never_matter)
        post_migrate.connect(load_after_migrating, sender=self)
