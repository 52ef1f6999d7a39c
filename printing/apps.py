from django.apps import AppConfig


class PrintingConfig(AppConfig):
    name = "printing"

    def ready(self) -> None:
        from cards.catalogue.lint import register_edition_check
        from cards.pages.overview import attention
        from printing import hooks

        register_edition_check(hooks.printing_problems)
        attention.register(hooks.reprints_due)
