"""Teams of sample cards, so that a first game is two clicks away. They go when the samples do."""

from typing import Any

from django.dispatch import receiver

from cards.models import Team, Unit
from cards.shipped import FIXTURES
from cards.signals import samples_loaded, samples_removing


@receiver(samples_loaded)
def load_sample_teams(**_: Any) -> None:
    import yaml

    units = Unit.objects.filter(is_sample=True).in_bulk(field_name="name")
    taken = set(Team.objects.values_list("name", flat=True))
    for team in yaml.safe_load((FIXTURES / "teams.yaml").read_text(encoding="utf-8")):
        if team["name"] not in taken and set(team["cards"]) <= set(units):
            saved = Team(name=team["name"], notes=team["notes"], is_sample=True)
            saved.save_with([units[name] for name in team["cards"]])


@receiver(samples_removing)
def remove_sample_teams(**_: Any) -> None:
    Team.objects.filter(is_sample=True).delete()
