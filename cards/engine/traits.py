"""What the engine must know about each sort of trait, such as a stat change or a shield."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from cards.engine.registry import Registry
from cards.engine.words import series
from cards.language import tree
from cards.language.stat_names import StatNames

T = TypeVar("T")


class TraitHandler(ABC, Generic[T]):
    """A mechanic subclasses this for each trait that it has, and registers it with `@handles`."""

    #: Whether equal copies differ in nothing but their number, so one effect can count them all.
    adds_up = False
    #: Whether an event says that a unit "gains" the trait. If not, its words are a whole predicate.
    is_gained = True

    @abstractmethod
    def words(self, trait: T, stats: StatNames) -> str:
        """The trait as events name it, such as "+2 Armor" or "can't move"."""

    @abstractmethod
    def rules(self, trait: T) -> tuple[str, ...]:
        """The rules that a ruling cites when the trait makes a difference to it."""

    def topic(self, trait: T) -> str:
        """What to ask `State.effects_on` for, to find the trait on a unit."""
        return type(trait).__name__.lower()

    def refers_to_others(self, trait: T) -> bool:
        """Whether the trait needs the targets and pronouns of the text that gave it."""
        return False


TRAITS: Registry[type, TraitHandler[Any]] = Registry("trait")


def handles(node: type[T]) -> Callable[[type[TraitHandler[T]]], type[TraitHandler[T]]]:
    def decorate(handler: type[TraitHandler[T]]) -> type[TraitHandler[T]]:
        TRAITS.add(node, handler())
        return handler

    return decorate


def topic_of(trait: tree.Trait) -> str:
    return TRAITS[type(trait)].topic(trait)


def trait_words(trait: tree.Trait, stats: StatNames) -> str:
    return TRAITS[type(trait)].words(trait, stats)


def gaining_words(traits: Sequence[tree.Trait], stats: StatNames) -> str:
    """Such as "gains +1 ATK and +1 DEF and can't move"."""
    gained = [trait_words(each, stats) for each in traits if TRAITS[type(each)].is_gained]
    others = [trait_words(each, stats) for each in traits if not TRAITS[type(each)].is_gained]
    return series([f"gains {series(gained)}"] * bool(gained) + others)
