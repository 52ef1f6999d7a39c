from playwright.sync_api import expect

from cards.catalogue.store import store
from cards.models import LabRun, Unit
from tests.cards.lab_runs.runs import CARDS

# A run's processes have a low priority, so they start slowly beside other tests.
PATIENCE = 180_000


def test_a_change_is_tried_and_stopped_without_leaving_the_typing(page):
    store(CARDS)
    page.goto(f"/admin/cards/unit/{Unit.objects.get(name='Scout').pk}/change/")
    page.get_by_label("Life", exact=True).fill("20")
    page.get_by_role("button", name="Try this change in the lab").click()
    dialog = page.get_by_role("dialog", name="The change, tried in the lab")
    expect(dialog).to_contain_text("points of win chance", timeout=PATIENCE)
    dialog.get_by_role("button", name="Stop").click()
    expect(dialog.get_by_role("button", name="Stop")).to_have_count(0, timeout=PATIENCE)
    assert LabRun.objects.get().stop_asked
    dialog.get_by_role("button", name="Close").click()
    assert Unit.objects.get(name="Scout").life == 2
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Saved Scout.")).to_be_visible()
    assert Unit.objects.get(name="Scout").life == 20
