"""What the import-linter contracts can't express. Imports inside functions count here too."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
PACKAGES = ("cards", "printing", "ruin_site")
FOR_PEOPLE = {"admin", "pages", "templatetags"}
WEB = ("django.forms", "django.http", "django.shortcuts", "django.views", "django_filters")


def test_no_files_import_one_another_in_a_circle():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A circle raises CycleError, which lists its modules.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("cards.errors") < order.index("ruin_site.cli")


def imported_names(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_only_the_pages_know_of_requests_responses_and_forms():
    cards = ROOT / "cards"
    found = [
        (file, name)
        for file in cards.rglob("*.py")
        if file.relative_to(cards).parts[0] not in FOR_PEOPLE
        for name in imported_names(file)
        if name.startswith(WEB)
    ]
    assert found == []
