"""What happened on the way to an outcome: each hit, miss and fizzle, and what resolved."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cards.engine.events import Happening
from cards.engine.words import series

Json = dict[str, Any]


def happenings(steps: Iterable[Iterable[Happening]]) -> list[Json]:
    """The happenings of each step, as an outcome keeps them."""
    return [_kept(number, each) for number, step in enumerate(steps, 1) for each in step]


def _kept(step: int, happening: Happening) -> Json:
    return {"step": step, **happening._asdict(), "strays": list(happening.strays)}


def happenings_of(outcome: Json) -> list[Json]:
    if "happenings" in outcome:
        return list(outcome["happenings"])
    return list(_read_from_account(outcome))


def _read_from_account(outcome: Json) -> Iterator[Json]:
    """An outcome of version 1 has only its sentences, in the wording of the first release."""
    ids = {unit["name"]: unit["id"] for unit in outcome["units"]}
    name = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    unit, target = f"(?P<unit>{name})", f"(?P<target>{name})"
    rolls = rf"{unit} rolls \d+ [-+] \d+ = -?\d+ and"
    sentences: dict[Any, str] = {
        "hit": rf"{rolls} hits {target} \(DEF",
        "miss": rf"{rolls} misses {target} \(DEF",
        "cancelled": rf"{unit}'s attack on {target} is cancelled\.",
        "fizzled": rf"{unit}'s (?P<name>.+?) comes to nothing\. ",
        "resolved": rf"{unit}'s (?P<name>.+?) resolves(\.$|, although )",
    }
    rules = {"attack.roll", "spell.fizzle", "stack.order"}
    for event in outcome.get("events", []):
        for result, sentence in sentences.items() if rules & set(event["rules"]) else ():
            if found := re.match(sentence, event["text"]):
                parts = found.groupdict()
                riders = re.findall(rf"DEF -?\d+ of its own ({name})", event["text"])
                aimed, strays = ids.get(parts.get("target", ""), ""), map(ids.__getitem__, riders)
                who, what = ids[parts["unit"]], parts.get("name", "")
                yield _kept(event["step"], Happening(result, who, what, aimed, tuple(strays)))
                break


def compared(before: Json, after: Json, names: Mapping[str, str]) -> Iterator[tuple[str, str, str]]:
    """A subject, and what happened before and after, for each unit and step where that differs."""
    old, new = _grouped(before), _grouped(after)
    for key in sorted(old.keys() | new.keys()):
        step, is_power, unit = key
        if sorted(map(gist, old[key])) != sorted(map(gist, new[key])):
            subject = f"{names[unit]}'s {'spells and abilities' if is_power else 'attack'}"
            was, now = (", ".join(told(h, names) for h in each[key]) for each in (old, new))
            yield f"{subject} in step {step}", was or "nothing", now or "nothing"


def _grouped(outcome: Json) -> dict[tuple[int, bool, str], list[Json]]:
    groups = defaultdict(list)
    for each in happenings_of(outcome):
        groups[each["step"], not each["target"], each["unit"]].append(each)
    return groups


def gist(happening: Json) -> tuple[str, str, list[str]]:
    """What must stay the same. The name of a spell or ability needn't."""
    return happening["result"], happening["target"], sorted(happening["strays"])


def told(happening: Json, names: Mapping[str, str]) -> str:
    target = names.get(happening["target"])
    match happening["result"]:
        case "hit":
            return f"a hit on {target}"
        case "miss" if happening["strays"]:
            riders = series([names[each] for each in happening["strays"]])
            return f"a miss on {target} that hits {riders}"
        case "miss":
            return f"a miss on {target}"
    return f"{happening['name']} {happening['result']}".strip()
