"""A program written against the first release keeps working.

The files in `first/` were made by that release's code, and are never made anew.
"""

import inspect
import re
from pathlib import Path

import pytest
import yaml
from django.core.management import call_command

from tests.releases.interface import named, options_of, parser_of, routes

FIRST = Path(__file__).parent / "first"
PROMISED = yaml.safe_load((FIRST / "interface.yaml").read_text(encoding="utf-8"))
EXAMPLES = yaml.safe_load((FIRST / "examples.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", PROMISED["names"])
def test_a_name_can_be_imported(path):
    assert named(path) is not None


@pytest.mark.parametrize("path", PROMISED["calls"])
def test_a_function_or_class_takes_the_same_arguments(path):
    signature = inspect.signature(named(path))
    promised = PROMISED["calls"][path].split()
    plain = [each for each in promised if not each.startswith("*")]
    names = [each.rstrip("=") for each in plain]
    end = next((at for at, each in enumerate(promised) if re.match(r"\*(?!\*)", each)), len(names))

    signature.bind(**{name: name for name in plain if not name.endswith("=")})
    signature.bind(**{name: name for name in names})
    in_order = signature.bind(*names[:end], **{name: name for name in names[end:]})
    assert [in_order.arguments.get(name) for name in names[:end]] == names[:end]
    for stars in {each.count("*") for each in promised if re.match(r"\*+\w", each)}:
        kind = inspect.Parameter.VAR_POSITIONAL if stars == 1 else inspect.Parameter.VAR_KEYWORD
        assert kind in [each.kind for each in signature.parameters.values()]


def test_every_route_keeps_its_address_and_name():
    now = set(routes())
    addresses = {route.split()[0] for route in now}
    assert [route for route in PROMISED["routes"] if route not in now | addresses] == []


@pytest.mark.parametrize("command", PROMISED["commands"])
def test_a_command_keeps_its_options(command):
    name = command.split()[0]
    now, promised = options_of(parser_of(name), name)[command], PROMISED["commands"][command]
    assert promised.keys() <= now.keys()
    for spelling, was in promised.items():
        option = now[spelling]
        assert option["values"] == was["values"] or (was["values"], option["values"]) in {
            (1, "?"),
            (1, "+"),
            ("+", "*"),
        }, spelling
        if option["choices"]:
            assert was["choices"] and {*was["choices"]} <= {*option["choices"]}, spelling
    required = {spelling for spelling, option in now.items() if option["required"]}
    assert required <= {spelling for spelling, was in promised.items() if was["required"]}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_prints_what_it_printed(name, samples, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    if "cards.xlsx" in EXAMPLES[name]["code"]:
        call_command("export_cards", "-o", "cards.xlsx")
    capsys.readouterr()
    exec(EXAMPLES[name]["code"], {})
    # Later samples may add lines between these.
    printed = iter(capsys.readouterr().out.splitlines())
    # Sentences number the copies of a card, where the first release gave a scenario's ids.
    expected = EXAMPLES[name]["prints"].replace("Imp (a)", "Imp #1").replace("Imp (b)", "Imp #2")
    assert [line for line in expected.splitlines() if line not in printed] == []
