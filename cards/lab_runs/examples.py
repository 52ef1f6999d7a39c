"""The game behind a finding, as a link for the checker."""

from collections.abc import Mapping
from typing import Any

from cards.checker.addresses import link_to, pinned
from cards.lab.replays import replay
from cards.lab_runs.plans import Plan
from cards.models import LabRun


def link_to_game(run: LabRun, example: Mapping[str, Any]) -> str:
    """The link names the run's edition, and itself carries any change that was being tried."""
    plan, version = Plan(**run.plan), run.edition.version
    is_changed = plan.is_trial and not example["unchanged"]
    scenario = replay(plan.setup(run.edition), example, bool(is_changed and plan.tried_cards))
    if is_changed and plan.tried_options:
        scenario["options"] = plan.tried_options
    if plan.is_trial:
        scenario["title"] += f", {'with' if is_changed else 'without'} the change"
    return link_to(pinned(scenario, version=version), version)
