import re
from pathlib import Path

from cards.scenarios.documents import load_documents
from cards.scenarios.runner import check

DOCS = Path(__file__).parents[2] / "docs" / "reference"


def blocks(page, language):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def test_the_engines_examples_print_what_the_page_shows(capsys):
    examples, names = blocks("engine.md", "python"), {}
    assert len(examples[0].splitlines()) <= 10
    for example, shown in zip(examples, blocks("engine.md", "text"), strict=True):
        exec(example, names)
        assert capsys.readouterr().out == shown


def test_the_scenarios_on_the_page_come_out_as_they_expect():
    examples = [
        load_documents(block, "scenarios.md")[0] for block in blocks("scenarios.md", "yaml")
    ]
    assert [check(example)["mismatches"] for example in examples] == [[], [], []]
