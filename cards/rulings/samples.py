"""The shipped rulings, which rest on the sample cards."""

from typing import Any

from cards.engine.options import Options
from cards.errors import BadInput
from cards.history.wording import samples_as_shipped
from cards.library import current_edition, current_library
from cards.models import Ruling
from cards.rulings.review import keep, rerun
from cards.scenarios.documents import read_documents
from cards.scenarios.library import Library
from cards.scenarios.runner import check
from cards.shipped import FIXTURES

_SCENARIO_KEYS = ("board", "active", "units", "steps")


def shipped_rulings() -> list[dict[str, Any]]:
    files = sorted((FIXTURES / "rulings").glob("*.yaml"))
    return [document for path in files for document in read_documents(path)]


def load_sample_rulings() -> None:
    """Add those that are missing, unless the team's cards or options make the answer untrue."""
    present = set(Ruling.objects.values_list("key", flat=True))
    as_shipped = samples_as_shipped()
    library = current_library().with_options(Options())
    rulings = [
        Ruling(
            key=shipped["key"],
            question=shipped["question"],
            answer=shipped["answer"],
            about=shipped["about"],
            scenario={key: shipped[key] for key in _SCENARIO_KEYS if key in shipped},
            is_sample=True,
        )
        for shipped in shipped_rulings()
        if shipped["key"] not in present
        and all(unit["card"] in as_shipped for unit in shipped["units"])
        and _holds(shipped, library)
    ]
    edition = current_edition()
    reruns = [each for each in rerun(rulings, edition) if each.outcome["verdict"] != "broken"]
    if edition.options != Options():
        as_answered = rerun((each.ruling for each in reruns), edition.with_options(Options()))
        pairs = zip(reruns, as_answered, strict=True)
        reruns = [now for now, then in pairs if not now.differences_from(then.outcome)]
    keep(reruns)


def _holds(shipped: dict[str, Any], library: Library) -> bool:
    """A home's samples can be those of an earlier release, or have their keywords redefined."""
    scenario = {key: shipped[key] for key in (*_SCENARIO_KEYS, "expect") if key in shipped}
    try:
        return not check(scenario, library)["mismatches"]
    except BadInput:
        return False


def rewritten_samples() -> list[Ruling]:
    """The sample rulings whose question or answer the team has put in its own words."""
    shipped = {each["key"]: each for each in shipped_rulings()}
    return [
        ruling
        for ruling in Ruling.objects.filter(is_sample=True, key__in=shipped)
        if any(
            getattr(ruling, part).split() != shipped[ruling.key][part].split()
            for part in ("question", "answer")
        )
    ]


def remove_sample_rulings() -> None:
    """Those that the team has rewritten are its own, and stay."""
    for ruling in rewritten_samples():
        ruling.is_sample = False
        ruling.save()
    Ruling.objects.filter(is_sample=True).delete()
