"""Takes the guide's pictures, on a new home that has the sample cards.

    python -m docs.take_pictures [NAME ...]

To add a picture, write a function marked `@picture` that returns a screenshot or a rendering.
`print_page` is saved as `docs/guide/pictures/print-page.webp`.
"""

import io
import json
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.processes import Ruin

FOLDER = Path(__file__).parent / "guide" / "pictures"
WINDOW = {"width": 1200, "height": 800}
PASSWORD = "only for the pictures"
BOG_WITCH = """Abilities:
-Coven: Each adjacent Kalik ally gains +1 ATK.
Spells:
2 Uses -Hex Bolt; Range 2: Deal 2 DMG to target enemy."""
# A lazy picture may start to load only after the network has gone quiet.
PICTURES_DRAWN = """Promise.allSettled([...document.images]
  .filter((each) => each.offsetWidth && each.getBoundingClientRect().top < innerHeight)
  .map((each) => each.decode()))"""

Taker = Callable[[Page, Ruin], Image.Image]
PICTURES: dict[str, Taker] = {}


def picture(take: Taker) -> Taker:
    PICTURES[take.__name__.replace("_", "-")] = take
    return take


def screenshot(page: Page, address: str = "", height: int = 720) -> Image.Image:
    """The top of the page that is open, or of the one at `address`."""
    page.set_viewport_size({"width": WINDOW["width"], "height": height})
    if address:
        page.goto(address)
    page.wait_for_load_state("networkidle")
    page.evaluate(PICTURES_DRAWN)
    page.mouse.move(0, 0)
    return Image.open(io.BytesIO(page.screenshot()))


def printed(ruin: Ruin, pages: list[int], *command: str) -> Image.Image:
    """Some pages of the PDF that a command writes, side by side."""
    file = ruin.home.parent / "picture.pdf"
    ruin.succeeds(*command, "-o", file)
    document = pypdfium2.PdfDocument(file.read_bytes())
    sheets = [document[number].render(scale=1.2).to_pil() for number in pages]
    gap = 24
    width = sum(sheet.width + gap for sheet in sheets) + gap
    height = max(sheet.height for sheet in sheets) + 2 * gap
    spread, left = Image.new("RGB", (width, height), "#ece7de"), gap
    for sheet in sheets:
        spread.paste(sheet, (left, (height - sheet.height) // 2))
        left += sheet.width + gap
    return spread


def open_ruling(page: Page, words: str) -> None:
    page.goto(f"/rulings/?q={words}")
    page.locator("main a[href^='/rulings/']", has_text="?").first.click()


@picture
def overview(page: Page, ruin: Ruin) -> Image.Image:
    return screenshot(page, "/")


@picture
def cards(page: Page, ruin: Ruin) -> Image.Image:
    return screenshot(page, "/cards/?q=faction:kaalik", height=850)


@picture
def editor(page: Page, ruin: Ruin) -> Image.Image:
    page.goto("/admin/cards/unit/add/")
    page.locator("#id_name").fill("Bog Witch")
    stats = {"life": 5, "move": 2, "atk": 1, "def": 11, "dmg": 1, "armor": 0, "reach": 1}
    for stat, value in stats.items():
        page.locator(f"#id_{stat}").fill(str(value))
    page.locator("#id_text").fill(BOG_WITCH)
    page.get_by_role("button", name="Write “Kaalik”").wait_for()
    page.wait_for_timeout(3000)  # The card is drawn after the problems are listed.
    page.evaluate("scrollTo(0, 0)")
    return screenshot(page, height=1130)


@picture
def checker(page: Page, ruin: Ruin) -> Image.Image:
    open_ruling(page, "miss")
    page.get_by_role("link", name="Open in the checker").click()
    page.wait_for_timeout(2000)  # The tokens slide into place.
    return screenshot(page, height=820)


@picture
def ruling(page: Page, ruin: Ruin) -> Image.Image:
    open_ruling(page, "tunnel")
    return screenshot(page)


@picture
def open_questions(page: Page, ruin: Ruin) -> Image.Image:
    return screenshot(page, "/rules/open-questions/")


@picture
def team(page: Page, ruin: Ruin) -> Image.Image:
    return screenshot(page, "/teams/1/")


@picture
def print_page(page: Page, ruin: Ruin) -> Image.Image:
    return screenshot(page, "/print/", height=820)


@picture
def import_columns(page: Page, ruin: Ruin) -> Image.Image:
    file = ruin.home.parent / "Our cards.csv"
    file.write_text(
        "Card Name,Faction,HP,Speed,Attack,Defense,Damage\n"
        "Bog Witch,Fenfolk,5,2,1,11,1\nReed Stalker,Fenfolk,4,3,2,12,2\n"
    )
    page.goto("/import/")
    page.locator("input[type=file]").set_input_files(file)
    page.wait_for_url("**/columns/")
    return screenshot(page)


@picture
def people(page: Page, ruin: Ruin) -> Image.Image:
    return screenshot(page, "/people/", height=640)


@picture
def sheet(page: Page, ruin: Ruin) -> Image.Image:
    return printed(ruin, [0, 2], "print_cards", "--no-record")


@picture
def rulebook(page: Page, ruin: Ruin) -> Image.Image:
    return printed(ruin, [0, 3], "print_rulebook")


@picture
def grid(page: Page, ruin: Ruin) -> Image.Image:
    page.goto("/cards/grid/?q=faction:kaalik")
    page.locator("#grid tbody tr").nth(1).locator("td.number").first.click()
    for key in ("4", "Enter", "1", "2", "Enter", "ArrowRight", "3", "Enter"):
        page.keyboard.press(key)
    return screenshot(page, height=760)


@picture
def layouts(page: Page, ruin: Ruin) -> Image.Image:
    return screenshot(page, "/print/layouts/", height=760)


@picture
def layout_editor(page: Page, ruin: Ruin) -> Image.Image:
    page.goto("/print/layouts/")
    page.get_by_role("button", name="Copy Full art").click()
    page.get_by_text("cards fit").wait_for()
    shot = screenshot(page, height=900)
    page.goto("/print/layouts/")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    return shot


@picture
def lab(page: Page, ruin: Ruin) -> Image.Image:
    page.goto("/lab/")
    page.get_by_label("Games").fill("1000")
    page.get_by_role("button", name="Start the run").click()
    page.get_by_role("button", name="Stop").wait_for(state="detached", timeout=900_000)
    return screenshot(page, height=1100)


@picture
def patch_notes(page: Page, ruin: Ruin) -> Image.Image:
    ruin.succeeds("freeze", "0.4")
    card = ruin.cards()["Kaalik Skirmisher"]
    card |= {"life": card["life"] - 1, "text": card["text"].replace("+2 ATK", "+1 ATK and +1 DEF")}
    (file := ruin.home.parent / "changed.json").write_text(json.dumps([card]))
    ruin.succeeds("import_cards", file)
    shot = screenshot(page, "/versions/notes/", height=770)
    ruin.succeeds("roll_back", "0.4")
    return shot


def create_account(page: Page, link: str) -> None:
    page.goto(link)
    page.get_by_label("Username").fill("designer")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("The same password again").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()


def main(names: list[str]) -> None:
    if unknown := set(names) - set(PICTURES):
        sys.exit(f"No picture is called {', '.join(unknown)}. There are: {', '.join(PICTURES)}.")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        ruin = Ruin(Path(folder) / "home")
        try:
            address, link = ruin.serve()
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            context = browser.new_context(
                base_url=address, viewport=WINDOW, device_scale_factor=1.25
            )
            context.set_default_timeout(90_000)
            create_account(context.new_page(), link)
            for name in names or PICTURES:
                file = FOLDER / f"{name}.webp"
                with context.new_page() as page:
                    PICTURES[name](page, ruin).convert("RGB").save(file, quality=72)
                print(f"{file.name}: {file.stat().st_size // 1000} kB", flush=True)
        finally:
            ruin.stop()


if __name__ == "__main__":
    main(sys.argv[1:])
