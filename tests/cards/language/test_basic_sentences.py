"""The basic sentences combine freely: each random combination gives the tree built beside it."""

import random

import pytest

from cards.language import tree as t
from tests.cards.language.lines import ability, reading, spell

THIS = t.This()


class Writer:
    """Writes basic sentences at random, together with what they must mean."""

    def __init__(self, seed, may_target):
        self.random, self.may_target = random.Random(seed), may_target
        self.slots = []
        self.scope = []  # The units named so far, other than the source.
        self.source_named = self.detached = False
        self.asked_about = None  # The WHO of the sentence's "If WHO …".

    def one_of(self, options):
        words = self.random.choice(list(options))
        return words, options[words]

    def slot(self):
        self.slots.append(None)
        return len(self.slots) - 1

    def target_hex(self):
        index = self.slot()
        near, place = self.one_of(
            {"": (), "local ": (t.Near(THIS, 0, 0),), "adjacent ": (t.Near(THIS, 1, 1),)}
        )
        ground, terrain = self.one_of({"": (), "dirt ": (t.OnTerrain(("dirt",)),)})
        self.slots[index] = t.TargetSlot(t.Kind(place + terrain, "hex"))
        return f"target {near}{ground}hex", t.Target(index)

    def kind(self, plural=False):
        nouns = {
            "units" if plural else "unit": (),
            "allies" if plural else "ally": (t.Side("ally"),),
            "enemies" if plural else "enemy": (t.Side("enemy"),),
            "explorers" if plural else "explorer": (t.Role("explorer"),),
            "assistants" if plural else "assistant": (t.Role("assistant"),),
        }
        near = {"local": (0, 0), "adjacent": (1, 1), "local or adjacent": (0, 1)}
        parts = [
            self.one_of({"": ()} | {words: (t.Near(THIS, *ends),) for words, ends in near.items()}),
            self.one_of({"": ()} | {word: (t.Status(word),) for word in ("attached", "engaged")}),
            self.one_of({"": ()} | {name: (t.Tribe((name,)),) for name in ("Kaalik", "Deep One")}),
            self.one_of(nouns),
            self.one_of(
                {"": (), "in play": (t.InPlay(),), "attached to this unit": (t.RidesOn(THIS),)}
            ),
        ]
        if self.may_target and self.random.random() < 0.15:
            index = self.slot()
            self.slots[index] = t.TargetSlot(t.Kind((), "hex"))
            parts[-1] = "in target hex", (t.Near(t.Target(index), 0, 0),)
        words = " ".join(words for words, _ in parts if words)
        return words, t.Kind(tuple(test for _, tests in parts for test in tests))

    def target(self):
        index = self.slot()
        words, kind = self.kind()
        self.slots[index] = t.TargetSlot(kind)
        self.scope.append(t.Target(index))
        return f"target {words}", t.Target(index)

    def pronouns(self, is_subject):
        """The pronouns that fit exactly one thing in scope, and what each means."""
        others = list(dict.fromkeys(self.scope))
        fitting = dict.fromkeys(["it", "that unit"], others[0]) if len(others) == 1 else {}
        if not others and self.source_named:
            fitting["it"] = THIS
        if self.asked_about and (is_subject or self.asked_about != THIS):
            fitting["it"] = self.asked_about
        return fitting

    def who(self, single=False, is_subject=False):
        forms = ["this", "host", "each", *["target"] * self.may_target]
        pronouns = self.pronouns(is_subject)
        several = any(isinstance(getattr(each, "ref", None), t.Each) for each in pronouns.values())
        form = self.random.choice(
            forms + ["it", "it"] * bool(pronouns and not (single and several))
        )
        if form == "target":
            return self.target()
        if form == "it":
            return self.one_of(pronouns)
        if form == "this":
            self.source_named = True
            return "this unit", THIS
        if form == "host":
            words = self.random.choice(["this unit's host", "the unit this is attached to"])
            ref = t.Host()
            if self.detached:
                self.scope.append(t.OldHost())
                return words, t.OldHost()
        else:
            words, kind = self.kind()
            words, ref = f"each {words}", t.Each(kind)
        self.scope.append(t.Again(ref))
        return words, ref

    def amount(self):
        """The words for the amount, and a function that writes the end of the sentence."""
        if self.random.random() < 0.6:
            words, number = self.one_of({"1": 1, "3": 3, "two": 2})
            return words, lambda: ("", number)
        return "X", self.where_x

    def where_x(self):
        words, kind = self.kind(plural=True)
        count = t.Count(t.Each(kind))
        return self.one_of(
            {
                f", where X is the number of {words}": count,
                f", where X is twice the number of {words}": t.Scaled(count, 2),
                f", where X is ½ the number of {words}, rounded up": t.Scaled(count, 1, 2, True),
                f", where X is 1/2 the number of {words}, rounded down": t.Scaled(count, 1, 2),
            }
        )

    def duration(self):
        return self.one_of({"": None, " for 2 turns": 2, " until end of turn": "end of turn"})

    def harm(self):
        form, node = self.one_of(
            {
                "deal {} DMG to {who}": t.Damage,
                "deal {} damage to {who}": t.Damage,
                "{who} loses {} Life": t.LoseLife,
                "{who} regains {} Life": t.Regain,
            }
        )
        (much, ending), (who, ref) = self.amount(), self.who(is_subject=form.startswith("{who}"))
        end, amount = ending()
        return form.format(much, who=who) + end, node(ref, amount)

    def give(self):
        (who, ref), (lasts, duration) = self.who(is_subject=True), self.duration()
        mend = t.Program("triggered", (t.Regain(THIS, 1),), trigger=t.Trigger("turn end"))
        quote = "At the end of your turn, this unit regains 1 Life"
        words, traits = self.one_of(
            {
                "gains +2 Armor": (t.StatChange("armor", 2),),
                "gains +1 DMG and –3 Move": (t.StatChange("dmg", 1), t.StatChange("move", -3)),
                f"gains “{quote}”": (t.Granted(mend, quote),),
                "can't move": (t.Forbid("move"),),
                "can’t attack": (t.Forbid("attack"),),
                "can't cast spells": (t.Forbid("cast"),),
            }
        )
        return f"{who} {words}{lasts}", t.Give(ref, traits, duration)

    def move(self):
        who, ref = self.who()
        here = "this unit's hex", t.HexOf(THIS)
        where, to = self.target_hex() if self.may_target and self.random.random() < 0.7 else here
        return f"move {who} to {where}", t.Move(ref, to)

    def attach(self):
        if not self.may_target:
            self.scope, named = [], self.scope
            self.asked_about, self.source_named = None, False  # "Detach it" has tests of its own.
            who, ref = self.who()
            self.scope, self.source_named = named + self.scope, ref == THIS
            self.detached |= ref == THIS
            if self.detached:
                self.scope = [t.OldHost() if e == t.Again(t.Host()) else e for e in self.scope]
            return f"detach {who}", t.Detach(ref)
        self.source_named = True
        (host, ref), (lasts, duration) = self.target(), self.duration()
        return f"attach this unit to {host}{lasts}", t.Attach(THIS, ref, duration)

    def condition(self):
        if self.random.random() < 0.4:
            words, kind = self.kind()
            self.source_named, self.asked_about = True, THIS
            return f"this unit has a {words}", t.Within(t.Count(t.Each(kind)), 1)
        who, ref = self.who(single=True)
        self.asked_about = t.Again(ref) if isinstance(ref, t.Each | t.Host) else ref
        states = {word: t.Status(word) for word in ("attached", "engaged")}
        state, test = self.one_of(states | {"on a sand hex": t.OnTerrain(("sand",))})
        if self.random.random() < 0.5:
            return f"{who} is not {state}", t.Is(ref, (t.Not(test),))
        return f"{who} is {state}", t.Is(ref, (test,))

    def sentence(self):
        self.asked_about = None
        asked = self.condition() if self.random.random() < 0.3 else None
        words, effect = self.random.choice([self.harm, self.give, self.move, self.attach])()
        return (f"if {asked[0]}, {words}", t.If(asked[1], (effect,))) if asked else (words, effect)

    def text(self):
        sentences = [self.sentence() for _ in range(self.random.randint(1, 3))]
        words = ". ".join(words for words, _ in sentences) + self.random.choice(["", "."])
        return self.random.choice(
            [words, words.capitalize()] if "“" in words else [words, words.upper()]
        ), tuple(effect for _, effect in sentences)


def same_but_for_case(program):
    def lowered(node):
        return t.Granted(node.program, node.text.lower()) if isinstance(node, t.Granted) else None

    return t.rewrite(program, lowered)


# The reasons for which a combination of basic sentences can be meant in two ways.
DOUBTS = (
    "It isn't clear which unit",
    "It isn't clear how long",
    "Say where these units are",
)


def is_read_as(understood, meant, words):
    """False if it is left unread for one of those reasons. Any other meaning fails the test."""
    if understood.program is None:
        assert understood.problems[0].message.startswith(DOUBTS), (words, understood.problems)
        return False
    assert same_but_for_case(understood.program) == same_but_for_case(meant), words
    return True


def test_spells():
    read = 0
    for seed in range(500):
        writer = Writer(seed, may_target=True)
        words, effects = writer.text()
        understood = reading(spell(words))
        meant = t.Program("spell", effects, tuple(writer.slots))
        read += is_read_as(understood, meant, words)
    assert read > 450


@pytest.mark.parametrize(
    "opening, trigger",
    [
        ("At the start of your turn", t.Trigger("turn start")),
        ("At the end of your turn", t.Trigger("turn end")),
        ("When this unit attaches", t.Trigger("attach", actor=THIS)),
        ("When this unit leaves play", t.Trigger("leave play", patient=THIS)),
    ],
)
def test_a_trigger_governs_the_whole_ability(opening, trigger):
    read = 0
    for seed in range(60):
        writer = Writer(seed, may_target=False)
        writer.source_named = "this unit" in opening
        words, effects = writer.text()
        understood = reading(ability(f"{opening}, {words}"))
        meant = t.Program("triggered", effects, trigger=trigger)
        read += is_read_as(understood, meant, words)
    assert read > 24


def test_an_ability_is_passive_if_it_only_says_gains_or_cant_with_no_duration():
    timings = set()
    for seed in range(200):
        words, effects = Writer(seed, may_target=False).text()
        leaves = [each.then[0] if isinstance(each, t.If) else each for each in effects]
        passive = all(isinstance(each, t.Give) and each.duration is None for each in leaves)
        understood = reading(ability(words))
        timing = "passive" if passive else "played"
        if is_read_as(understood, t.Program(timing, effects), words):
            timings.add(timing)
    assert timings == {"passive", "played"}


@pytest.mark.parametrize(
    "line", ["-A; Range 1:", "-A; Instant:", "2 Uses -A:"], ids=["Range", "Instant", "uses"]
)
def test_range_instant_or_uses_make_it_played(line):
    assert reading(f"Abilities:\n{line} This unit gains +1 ATK.").program.timing == "played"


@pytest.mark.parametrize(
    "text, allowed",
    [
        (spell("Detach this unit."), "never"),
        (spell("Detach this unit. You may cast this spell when attached to another unit"), "also"),
        (spell("Cast this spell only when attached to another unit. Detach this unit."), "only"),
        (
            ability("Detach this unit. You may play this ability when attached to another unit"),
            "also",
        ),
        (
            ability("Detach this unit. Play this ability only when attached to another unit."),
            "only",
        ),
    ],
)
def test_permission_sentences(text, allowed):
    program = reading(text).program
    assert (program.when_attached, program.effects) == (allowed, (t.Detach(THIS),))


@pytest.mark.parametrize(
    "text, might",
    [
        (ability("This unit glows."), True),
        (ability("Whenever it rains, this unit glows.", "; Range 2"), True),
        (ability("This unit glows.", "; Range 2"), False),
        (ability("This unit glows.", "; Instant"), False),
        (spell("Whenever it rains, this unit glows."), False),
        (ability("This unit gains +1 ATK."), False),
        ("Abilities:\nThis line fits no template", True),
    ],
)
def test_an_unread_ability_that_might_be_passive_or_triggered(text, might):
    assert reading(text).might_act_by_itself is might


def test_a_quote_inside_a_quote_keeps_the_rule_for_pronouns():
    grant = 'This unit gains "This unit gains +1 Armor"'
    text = spell(f'This unit\'s host gains "{grant}" for 2 turns. It loses 1 Life.')
    assert reading(text).program.effects[-1] == t.LoseLife(t.Again(t.Host()), 1)
