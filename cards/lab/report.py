"""A run's results as plain text, for people."""

from collections.abc import Iterator, Mapping
from textwrap import fill
from typing import Any

from cards.counting import counted

Json = Mapping[str, Any]
WIDTH = 100
_HEADINGS = {
    "strongest_teams": "Strongest teams",
    "weakest_teams": "Weakest teams",
    "strongest_pairs": "Strongest pairs",
    "weakest_pairs": "Weakest pairs",
    "combinations": "Pairs that do better together than their effects add up to",
}


def report(results: Json) -> str:
    parts = (_summary, _changes, _matchup, _cards, _factions, _extremes, _stalemates, _lines)
    sections = ["\n".join(map(_wrapped, part(results))) for part in parts]
    return "\n\n".join([*filter(None, sections), _wrapped(results["caveat"])])


def _wrapped(line: str) -> str:
    return fill(
        line, WIDTH, subsequent_indent="    " * line.startswith(" "), break_on_hyphens=False
    )


def _share(found: Json) -> str:
    return f"{found['percent']:.0f}% ({found['low']:.0f} to {found['high']:.0f})"


def _points(found: Json, key: str) -> str:
    return f"{found[key]:+5.1f} ({found['low']:+.1f} to {found['high']:+.1f})"


def _summary(results: Json) -> Iterator[str]:
    first, second = results["bots"]
    place = f" on {results['map']}" if results["map"] else ""
    stopped = "" if results["complete"] else ", stopped early"
    yield (
        f"{counted(results['games'], 'game')}{place}{stopped}: {first} against {second}, "
        f"seed {results['seed']}. Figures in brackets are 95% intervals."
    )
    yield (
        f"The first player scored {_share(results['first_player'])}. The median game took "
        f"{counted(results['median_turns'], 'turn')}. Draws: {results['draws']}. Unfinished after "
        f"{results['turn_limit']} turns: {results['unfinished']}."
    )
    if first != second:
        yield f"Wins: {first} {results['bot_wins'][0]}, {second} {results['bot_wins'][1]}."
    if results["left_out"]:
        yield f"Left out, for having no Life: {'; '.join(results['left_out'])}."


def _changes(results: Json) -> Iterator[str]:
    if not (tried := results["try"]):
        return
    yield "What the changes did, in points of win chance, on the same seeds"
    for each in tried["changes"]:
        shift = f"from {each['before']:.0f}% to {each['after']:.0f}%"
        yield f"  {_points(each, 'difference')}  {each['name']}, {shift} in {each['games']} games"
    yield from (f"  {_points(e, 'difference')}  {e['name']}" for e in tried["cards_affected"])
    yield f"  {_points(tried['first_player'], 'difference')}  the first player"
    yield (
        f"  They changed the winner or the length of {counted(tried['games_that_differ'], 'game')}."
        f" Without them the median game took {counted(tried['before']['median_turns'], 'turn')}, "
        f"with {tried['before']['unfinished']} unfinished. All other figures are with them."
    )


def _matchup(results: Json) -> Iterator[str]:
    if matchup := results["matchup"]:
        first, second = matchup["teams"]
        yield f"{first['name']} won {first['wins']}, and {second['name']} won {second['wins']}."
        yield f"{first['name']} scored {_share(matchup)}. Each went first in turn."


def _cards(results: Json) -> Iterator[str]:
    for role in () if results["matchup"] else ("explorer", "assistant"):
        yield f"Points of win chance that each {role} adds, against the average {role}"
        for card in results["cards"]:
            if card["role"] == role and card["games"]:
                marks = ["stands out"] * card["stands_out"] + ["unreliable"] * (
                    not card["reliable"]
                )
                facts = ", ".join([counted(card["games"], "game"), *marks])
                yield f"  {_points(card, 'effect'):<25}{card['name']} ({facts})"


def _factions(results: Json) -> Iterator[str]:
    if results["factions"]:
        yield "The average card of each faction"
        yield from (f"  {_points(e, 'effect'):<25}{e['name']}" for e in results["factions"])


def _extremes(results: Json) -> Iterator[str]:
    for kind, heading in _HEADINGS.items():
        if results[kind]:
            yield f"{heading}, on fresh games against random teams"
        for each in results[kind]:
            yield f"  {_share(each):<18}{' + '.join(each['cards'])} ({each['games']} games)"
    if tested := results["candidates"]:
        held = sum(len(results[kind]) for kind in _HEADINGS)
        yield f"Of {tested} teams and pairs that looked extreme, {held} held up on fresh games."
    elif not (results["matchup"] or results["try"]):
        yield "No team or pair was tested on fresh games. That takes a whole run of 400 or more."


def _stalemates(results: Json) -> Iterator[str]:
    if results["stalemates"]:
        yield "Why games were unfinished"
    for each in results["stalemates"]:
        yield f"  {each['text']}: {counted(each['games'], 'game')}. For one: {each['detail']}"
    if results["walls"]:
        yield "Cards that raised a unit's Armor until no enemy could hurt it"
    for each in results["walls"]:
        yield (
            f"  {each['name']}: {counted(each['games'], 'game')}, up to Armor {each['armor']} on "
            f"{each['on']}. That side scored {_share(each)}."
        )


def _lines(results: Json) -> Iterator[str]:
    headings = {"unread": "Lines that were ignored as unread", "unused": "Lines that did nothing"}
    for key, heading in headings.items():
        cards = [card for card in results["cards"] if card[key] and card["games"]]
        if cards:
            yield f"{heading}, which makes a card's figure unreliable"
        yield from (f"  {card['name']}: {', '.join(card[key])}" for card in cards)
