from django.apps import AppConfig


class PrintingConfig(AppConfig):
    name = "printing"

    def ready(self) -> None:
        from cards.catalogue.lint import register_edition_check
        from printing.card_check import printing_problems

        register_edition_check(printing_problems)
