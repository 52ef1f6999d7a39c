from django.apps import AppConfig


class CardsConfig(AppConfig):
    name = "cards"
    verbose_name = "Catalogue"

    def ready(self) -> None:
        """Connect the signal receivers."""
