from typing import Any

from django import template

from cards.lab_runs.figures import figure_for
from cards.models import Unit
from cards.pages.lab.game_links import game_url
from cards.pages.lab.scales import Scale

register = template.Library()


@register.inclusion_tag("lab/_card_figure.html")
def lab_figure(unit: Unit) -> dict[str, Any]:
    if (figure := figure_for(unit)) is None:
        return {}
    scale, game = Scale.around([figure.finding]), game_url(figure.run, figure.finding["example"])
    mark = scale.mark(figure.finding, "effect")
    return {**figure._asdict(), "scale": scale, "mark": mark, "game": game}
