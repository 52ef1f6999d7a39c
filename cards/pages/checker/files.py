"""Scenarios as files, in the format that `check_scenario` reads."""

from typing import Any

from django.core.files.uploadedfile import UploadedFile

from cards.checker.addresses import link_to, pinned
from cards.edition import Edition
from cards.errors import BadInput
from cards.scenarios.documents import MAX_BYTES, load_documents
from cards.scenarios.reading import read_scenario

MAX_SCENARIOS = 200


def scenarios_in(upload: UploadedFile, edition: Edition) -> list[dict[str, str]]:
    """The title and the link of each scenario in a file, or the fault of one that has no link."""
    name = upload.name or "The file"
    if (upload.size or 0) > MAX_BYTES:
        raise BadInput(f"{name} is larger than {MAX_BYTES // 1_000_000} MB.")
    documents = load_documents(upload.read(), name)
    found = [each for item in documents for each in (item if isinstance(item, list) else [item])]
    if not 0 < len(found) <= MAX_SCENARIOS:
        raise BadInput(f"{name} must hold from 1 to {MAX_SCENARIOS} scenarios.")
    listed = [_listed(document, number, edition) for number, document in enumerate(found, 1)]
    if not any("link" in each for each in listed):
        raise BadInput(f"{name}: {listed[0]['fault']}")
    return listed


def _listed(document: Any, number: int, edition: Edition) -> dict[str, str]:
    if not isinstance(document, dict):
        return {
            "title": f"Scenario {number}",
            "fault": "A scenario is a mapping with units and steps.",
        }
    title = str(document.get("title") or f"Scenario {number}")
    try:
        # Drop `expect`, since it would no longer hold once the user changes anything.
        kept = pinned(
            {key: value for key, value in document.items() if key != "expect"},
            version=edition.version,
        )
        read_scenario(kept.scenario, edition, stored=True)
        return {"title": title, "link": link_to(kept, edition.version)}
    except BadInput as fault:
        return {"title": title, "fault": str(fault)}
