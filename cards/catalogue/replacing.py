"""Find and replace across the cards' text, worked out in full before anything is written."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from cards.catalogue.lint import lint
from cards.catalogue.store import Difference, Edit, differences
from cards.edition import Edition
from cards.errors import BadInput
from cards.language.problems import Problem
from cards.language.record import TOKEN, CardRecord
from cards.language.record_reading import read_value
from cards.language.renaming import names_word
from cards.library import current_edition
from cards.models import Unit
from cards.names import name_key

#: Each is validated for the preview, and the preview lists them all.
MAX_CARDS = 1_000
_ALIKE = {char: f"[{kind}]" for kind in ("'‘’", '"“”', "-–—−", " \xa0") for char in kind}


@dataclass(frozen=True)
class Replacement:
    """Both texts are plain words within one line, so a line keeps its number."""

    find: str
    put: str
    keys: tuple[str, ...] = ("text",)
    match_case: bool = False
    whole_words: bool = True

    @property
    def pattern(self) -> re.Pattern[str]:
        words = "".join(_ALIKE.get(char) or re.escape(char) for char in self.find)
        if self.whole_words:
            words = r"\b" * self.find[0].isalnum() + words + r"\b" * self.find[-1].isalnum()
        return re.compile(words, 0 if self.match_case else re.IGNORECASE)

    def applied_to(self, record: CardRecord) -> CardRecord:
        pattern = self.pattern
        texts = {key: str(record.value(key) or "") for key in self.keys}
        found = {key: text for key, text in texts.items() if pattern.search(text)}
        try:
            new = {key: read_value(key, self.made_in(old)) for key, old in found.items()}
        except BadInput as fault:
            raise BadInput(f"{record.name}: {fault}") from None
        return record.updated(new) if new else record

    def made_in(self, text: str) -> str:
        return self.pattern.sub(self._for, text)

    def _for(self, found: re.Match[str]) -> str:
        """A word that starts a sentence keeps its capital."""
        if found[0][0].isupper() and self.find[0].islower() and self.put.lower() != self.find:
            return self.put[:1].upper() + self.put[1:]
        return self.put


@dataclass(frozen=True)
class Replaced:
    difference: Difference
    before: CardRecord
    after: CardRecord
    new_problems: list[Problem]

    @property
    def stops_being_understood(self) -> bool:
        return any(problem.level != "warning" for problem in self.new_problems)

    @property
    def returns_to_draft(self) -> bool:
        return self.before.status != self.after.status

    @property
    def renames_token(self) -> bool:
        return self.before.name != self.after.name

    @property
    def edit(self) -> Edit:
        return Edit(self.after, self.difference.uid)


def plan_replacement(replacement: Replacement, units: Iterable[Unit]) -> list[Replaced]:
    """The cards that would change, with those that share a reworded spell. The harmed are first."""
    edits, texts = [], []
    for unit in units:
        if (after := replacement.applied_to(unit.record)) != unit.record:
            edits.append(Edit(after, unit.uid))
            texts += [unit.text] * (after.text != unit.text)
        if len(edits) > MAX_CARDS:
            raise BadInput(
                f"That would change more than {MAX_CARDS:,} cards. Take a faction or a set at a "
                "time, with a search such as faction:kaalik."
            )
    stored = current_edition()
    found = differences(_with_tokens_renamed(edits, texts, replacement))
    edition = stored.with_records(each.after for each in found if each.after)
    plan = [
        _checked(each, each.before, each.after, stored, edition)
        for each in found
        if each.before and each.after
    ]
    return sorted(plan, key=lambda each: (not each.stops_being_understood, each.after.name))


def _with_tokens_renamed(
    edits: list[Edit], old_texts: list[str], replacement: Replacement
) -> list[Edit]:
    """A token takes the name that the texts now call it by, unless another card has that name."""
    by_uid = {edit.uid: edit for edit in edits}
    for token in Unit.objects.whole().filter(role=TOKEN) if old_texts else ():
        name = " ".join(replacement.made_in(token.name).split())
        if name in ("", token.name) or not any(names_word(each, token.name) for each in old_texts):
            continue
        others = Unit.objects.exclude(pk=token.pk).values_list("name", flat=True)
        if name_key(name) not in map(name_key, others):
            record = replacement.applied_to(token.record) if token.uid in by_uid else token.record
            by_uid[token.uid] = Edit(replace(record, name=read_value("name", name)), token.uid)
    return list(by_uid.values())


def _checked(
    difference: Difference, before: CardRecord, after: CardRecord, was: Edition, now: Edition
) -> Replaced:
    problems = lint(after, now)
    known = set(map(_identity, lint(before, was))) if problems else set()
    if any(problem.level == "error" for problem in problems):
        after = replace(after, status="draft")
    return Replaced(difference, before, after, [p for p in problems if _identity(p) not in known])


def _identity(problem: Problem) -> tuple[str, int, str]:
    """A line that was unread and still is has no new problem, though the message has new words."""
    return problem.field, problem.line, "unread" if problem.level == "unread" else problem.code


def fingerprint(plan: Iterable[Replaced], replacement: Replacement) -> str:
    """Differs if the preview would. A colleague's change to a stat doesn't alter it."""
    shown = [
        (
            each.difference.uid,
            [(each.before.value(key), each.after.value(key)) for key in replacement.keys],
            each.renames_token and each.after.name,
            each.returns_to_draft,
            each.stops_being_understood,
        )
        for each in plan
    ]
    return hashlib.sha256(ascii(shown).encode()).hexdigest()


def edits_without(plan: list[Replaced], left_alone: list[Replaced]) -> list[Edit]:
    """BadInput if a card that is to be left alone shares a spell that is reworded on another."""
    spared = {each.difference.uid for each in left_alone}
    chosen = [each for each in plan if each.difference.uid not in spared]
    found = differences(each.edit for each in chosen if not each.difference.through_shared_spell)
    reached = {each.uid: each.after for each in found}
    if tied := [each.before.name for each in left_alone if each.difference.uid in reached]:
        raise BadInput(
            f"A spell has one text on every card, so {', '.join(tied[:10])} can't be left out "
            "while it changes on another. Tick all the cards that have the spell, or none."
        )
    # A card that only shares spells takes the wording of those that are still being changed.
    return [
        Edit(replace(record, status=each.after.status), each.difference.uid)
        for each in chosen
        if (record := reached.get(each.difference.uid))
    ]
