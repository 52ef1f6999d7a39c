"""What the server does for one keystroke on a unit's page: the check, then the preview.

It counts processor time, so other work on the machine changes it little.
"""

import json
import statistics
import time
from dataclasses import replace
from urllib.parse import urlencode

from benchmarks.harness import designers_client, many_cards, report, start_django

CARDS = 650
FORM = "application/x-www-form-urlencoded"
TARGET_MS = 100
CHECK_TARGET_MS = 50
TYPED = "1 Use -Last Word; Range 2: Deal 2 DMG to target enemy. That unit can't move for 2 turns."


def main() -> None:
    start_django()
    from cards.catalogue.store import store
    from cards.history.diffs import as_typed
    from ruin_site.warming import warm_up

    changes = store(many_cards(CARDS))
    change = max(changes, key=lambda each: len(each.after["text"]))
    record = change.new
    assert record
    client = designers_client()

    def keystroke(text: str) -> tuple[float, float]:
        form = as_typed(replace(record, text=text)) | {
            "version": change.pk,
            "paused_at": record.text,
        }
        start = time.process_time()
        answer = client.post("/editor/check/", urlencode(form), FORM).json()
        checked = time.process_time()
        url = f"/cards/preview.png?w=500&unit={change.card_id}"
        picture = client.post(url, json.dumps(answer["record"]), "application/json")
        assert picture.content.startswith(b"\x89PNG")
        return (checked - start) * 1000, (time.process_time() - checked) * 1000

    # `ruin serve` does this as it starts.
    warm_up()
    report("First keystroke after the server starts", sum(keystroke(record.text)), "ms")
    # Each text is new, so that no cache answers for the line being typed.
    times = [keystroke(f"{record.text}\n{TYPED[:end]}") for end in range(1, len(TYPED) + 1)]
    checks, previews = zip(*times, strict=True)
    totals = [check + preview for check, preview in times]
    report(f"Check, median ({CARDS} cards, on the longest)", statistics.median(checks), "ms")
    report("Check, slowest", max(checks), "ms", CHECK_TARGET_MS)
    report("Preview, median", statistics.median(previews), "ms")
    report("Check and preview, median", statistics.median(totals), "ms", TARGET_MS)
    slowest = statistics.quantiles(totals, n=20)[-1]
    report("Check and preview, 95th percentile", slowest, "ms", TARGET_MS)


if __name__ == "__main__":
    main()
