"""The bot that any other should beat."""

from random import Random

from cards.lab.game import Choice, Moment


class RandomBot:
    """Picks a sort of choice and then one of that sort, so that moves don't crowd out the rest."""

    def __init__(self, seed: str) -> None:
        self.random = Random(seed)

    def choose(self, moment: Moment) -> Choice:
        sorts: dict[object, list[Choice]] = {}
        for choice in moment.legal_choices():
            sort = (type(choice), getattr(choice, "unit", ""), getattr(choice, "name", ""))
            sorts.setdefault(sort, []).append(choice)
        return self.random.choice(self.random.choice(list(sorts.values())))
