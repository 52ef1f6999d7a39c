"""Describes what other programs rely on, as plain data that a release's folder keeps."""

import argparse
import inspect
from importlib import import_module

from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver


def named(path):
    """The object at `module` or `module:name.attribute`."""
    module, _, names = path.partition(":")
    found = import_module(module)
    for name in filter(None, names.split(".")):
        found = getattr(found, name)
    return found


def arguments_of(function):
    """Spelt as in Python, but with `=` alone for a default: `record`, `note=`, `*`, `**more`."""
    spelt, keywords_only = [], False
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not keywords_only:
            spelt.append("*")
        keywords_only |= each.kind in (each.KEYWORD_ONLY, each.VAR_POSITIONAL)
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        spelt.append(stars + each.name + ("" if each.default is each.empty else "="))
    return spelt


def routes(patterns=None, prefix="", namespace=""):
    """Each address pattern, followed by its name if it has one."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        address = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            inner = f"{namespace}{each.namespace}:" if each.namespace else namespace
            yield from routes(each.url_patterns, address, inner)
        else:
            yield f"/{address} {namespace}{each.name}" if each.name else f"/{address}"


def parser_of(command):
    return load_command_class(get_commands()[command], command).create_parser("ruin", command)


def options_of(parser, command):
    """By command and subcommand: each spelling of an option, and each positional by its place."""
    found = {command: {}}
    positionals = [action for action in parser._actions if not action.option_strings]
    for action in parser._actions:
        for spelling in action.option_strings or [f"argument {positionals.index(action) + 1}"]:
            found[command][spelling] = {
                "values": 1 if action.nargs is None else action.nargs,
                "required": action.required,
                "choices": action.choices and sorted(map(str, action.choices)),
            }
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                found |= options_of(inner, f"{command} {name}")
    return found
