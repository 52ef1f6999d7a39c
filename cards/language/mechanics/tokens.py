"""Tokens: "put a Kaalik Grub into play", "create a Wall token (Life 5, Move 0) in target hex"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Cue, Cued, Effects, Pick, Traits, marked, mention, named
from cards.language.flaws import Flaw
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.amounts import amount_of
from cards.language.mechanics.attaching import Attach
from cards.language.mechanics.trigger_verbs import Verb
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Noun
from cards.language.phrases.qualifiers import Anchor, near
from cards.language.phrases.registry import list_of, phrase, same_as, table
from cards.language.problems import quoted_words
from cards.language.wording.effects import Wording
from cards.language.wording.english import listed
from cards.language.wording.registry import EVENTS, EventWords, describes

TOKEN = n.Role("token")


@dataclass(frozen=True, slots=True)
class TokenCard:
    """The token card of that name, if there is one, with what the line itself prints on it."""

    name: str
    stats: tuple[tuple[str, int], ...] = ()
    traits: tuple[n.Trait, ...] = ()
    """Keywords and quoted abilities."""


@dataclass(frozen=True, slots=True)
class JustCreated(n.Test):
    """It is one of the tokens that the last `CreateTokens` of this resolution made."""


@describes(JustCreated)
def _just_created_words(test: JustCreated, say: Wording) -> str:
    return "just put into play"


@dataclass(frozen=True, slots=True)
class NewToken(n.Ref):
    """The one token that the last `CreateTokens` of this resolution made."""

    tests: tuple[n.Test, ...] = ()
    """What is known of it, for a later "that token" to match."""


@describes(NewToken)
def _new_token_words(ref: NewToken, say: Wording) -> str:
    return "the new token"


@dataclass(frozen=True, slots=True)
class CreateTokens(n.WithDuration):
    """Puts `amount` of them in each hex of `where`, or else in the source's hex."""

    card: TokenCard
    amount: n.Amount
    where: n.Ref | None
    made: n.Ref
    """What a later pronoun looks back at."""
    duration: n.Duration = None

    def search_words(self) -> tuple[str, ...]:
        return ("token",)


@describes(CreateTokens)
def _create_words(effect: CreateTokens, say: Wording) -> str:
    card = effect.card
    many = say.much(effect.amount, f"{card.name} token{'' if effect.amount == 1 else 's'}")
    parts = [f"{say.stat(key)} {value}" for key, value in card.stats]
    parts += [say.words(trait).removeprefix("has ") for trait in card.traits]
    printed = f" with {listed(parts)}" if parts else ""
    where = say.ref(effect.where or n.HexOf(n.This()))
    lasts = "" if effect.duration is None else f", to stay {say.duration(effect.duration)}"
    return f"put {many}{printed} into play in {where}{lasts}"


@dataclass(frozen=True, slots=True)
class TokenNamed(n.Test):
    name: str

    def adjective(self) -> str:
        return self.name


@describes(TokenNamed)
def _named_words(test: TokenNamed, say: Wording) -> str:
    return f"named {test.name}"


# Setting up a game sets off nothing: this is for a token, or a unit that returns.
EVENTS["enter play"] = EventWords("", "enters play", "", "the unit that entered play")
table("UNDERGOES", {"(enters|comes into) play | is (created|summoned)": Verb("enter play")})

add_search_word(63, "token", "puts a token into play")

# A TOKEN_NAME is a token card's name or its plural, and a NEW_NAME is any other name that stands
# where one would. TOKEN_NOUN and TOKENS_NOUN are a card's name, for tokens that are in play.

table("ADJECTIVE", {"non [-] token | nontoken": (n.Not(TOKEN),)})
table("NOUN", {"token": Noun((TOKEN,), False), "tokens": Noun((TOKEN,), True)})


@phrase("NOUN", "TOKEN_NOUN:name [token]")
def token_noun(name: str) -> Noun:
    return Noun((TOKEN, TokenNamed(name)), False)


@phrase("NOUN", "TOKENS_NOUN:name", "TOKEN_NOUN:name tokens")
def tokens_noun(name: str) -> Noun:
    return token_noun(name)._replace(plural=True)


Printed = tuple[TokenCard, ...]

list_of("PRINTS", "PRINT", "(, [and] | and | / | ;)")
same_as("PRINTED", "< PRINTS:it >", "(with | that (has|have)) PRINTS:it")


@phrase("PRINT", "STAT [:] [SIGN] NUMBER", "[SIGN] NUMBER STAT")
def printed_stat(stat: str, number: int, sign: int = 0) -> Printed | None:
    # "With +1 DMG" would add to the card's, and only ATK is ever printed with a sign.
    if sign and stat != "atk":
        return None
    return (TokenCard("", ((stat, number * (sign or 1)),)),)


@phrase("PRINT", "KEYWORD:traits", "QUOTE:traits")
def printed_text(traits: Traits) -> Printed | None:
    fixed = all(isinstance(getattr(each, "number", None), int | Flaw | None) for each in traits)
    return (TokenCard("", (), traits),) if fixed else None


@phrase("TOKEN_CARD", "TOKEN_NAME:name [token~]")
def known_card(name: str) -> tuple[str, bool]:
    return name, True


@phrase("TOKEN_CARD", "NEW_NAME:name [token~]", "token~")
def new_card(name: str = "Token") -> tuple[str, bool]:
    return name, False


same_as("ENTRY_HEX", "(in|into|on|onto|at) (HEX:it|CHOSEN_HEX:it)", "THERE:it")
same_as("TOKEN_HEX", "ENTRY_HEX:it")


@phrase("ENTRY_HEX", "NEXT_TO:closeness ANCHOR")
def hex_near(closeness: tuple[int, int], anchor: Anchor, at: Span, text: str) -> n.Ref | None:
    if not {"each", "every", "all"}.isdisjoint(text.casefold().split()):
        return None  # "Next to each enemy" is a hex for each.
    return mention(n.Chosen(n.Kind(near(closeness, anchor), "hex")), at, "hex")


@phrase("TOKEN_HEX", "(in|into|on) EACH_HEX:hexes")
def in_each_hex(hexes: n.Ref, text: str) -> n.Ref | None:
    """ "In adjacent hexes" may share the tokens out, so only "each" and "every" are accepted."""
    return hexes if text.split()[1].casefold() in ("each", "every") else None


same_as("TOKEN_HEX", "(in|into|on) each of TARGET_HEXES:it")
same_as("LIFESPAN", "DURATION:it", "(that | . (it|they|the token~)) last~ (DURATION:it|LASTS:it)")


same_as("LIFESPAN", "(and|that|which) (stay~|remain~|stick~ around) [in play] DURATION:it")
same_as("LIFESPAN", "(and|[,] which) last~ (DURATION:it|LASTS:it)")
same_as("LIFESPAN", ". remove (it|them) after LASTS:it")
table("LIFESPAN", {". remove (it|them) at [the] end of [the|this] turn": "end of turn"})
table("LIFESPAN", {". remove (it|them) at the end of your next turn": "end of your next turn"})
same_as("LIFESPAN", ". (they|the tokens) (leave play|disappear|vanish) after LASTS:it")


@phrase("LASTS", "NUMBER turn~")
def so_many_turns(number: int) -> int | None:
    return number or None


@phrase("TARGET_HEXES", "HEXES")
def target_hexes(hexes: n.Ref) -> n.Ref | None:
    return hexes if isinstance(named(hexes), Pick) else None


_INTO_PLAY = "[(into|in) play | onto the (board|battlefield)] [under your control]"
_MAKE = (
    "(put|place|create|summon|spawn|conjure [up]|hatch|leave behind|raise [up]|make|build|grow"
    "|call (forth|up)|you get) SO_MANY:amount TOKEN_CARD:card"
)


@phrase(
    "ORDER",
    f"{_MAKE} [PRINTED] {_INTO_PLAY} [TOKEN_HEX:where] [FOR_EACH] [LIFESPAN:duration]",
    f"{_MAKE} {_INTO_PLAY} [TOKEN_HEX:where] PRINTED [LIFESPAN:duration]",
    f"{_MAKE} [PRINTED] {_INTO_PLAY} DURATION TOKEN_HEX:where",
    "bring SO_MANY:amount TOKEN_CARD:card [PRINTED] into play [TOKEN_HEX:where]"
    " [LIFESPAN:duration]",
)
@phrase(
    "STATEMENT",
    "SO_MANY:amount TOKEN_CARD:card [PRINTED] ((enter~|come~ into) play [under your control]"
    " | appear~ | emerge~ | rise~ | spawn~ | hatch | hatches | (is|are) (created|summoned))"
    " [TOKEN_HEX:where] [LIFESPAN:duration]",
)
def create(
    amount: n.Amount,
    card: tuple[str, bool],
    at: Span,
    printed: Printed = (),
    where: n.Ref | None = None,
    for_each: n.Amount | None = None,
    duration: n.Duration = None,
) -> Effects | None:
    name, is_known = card
    stats = tuple(stat for each in printed for stat in each.stats)
    traits = tuple(trait for each in printed for trait in each.traits)
    many = amount_of(amount, None, for_each)
    if many is None or len(dict(stats)) < len(stats):
        return None
    if not dict(stats).get("life", is_known):
        message = (
            f"There is no token {quoted_words(name)} with a Life. Add a card of that name whose "
            "role is token, or give its stats here, as in “(Life 2, DEF 8)”."
        )
        return ((Flaw("unread", "unknown-token", message, at)),)
    known = (TOKEN, TokenNamed(name))
    hexes = named(where)
    several = many != 1 or isinstance(hexes, n.Each) or getattr(hexes, "count", 1) != 1
    made = n.Each(n.Kind((*known, JustCreated(), n.InPlay()))) if several else NewToken(known)
    # The mention stands at the phrase's end, so that "in its hex" can't mean the token's own hex.
    later = mention(made, (at[1], at[1]))
    return (CreateTokens(TokenCard(name, stats, traits), many, where, later, duration),)


@phrase("ORDER", f"{_MAKE} [PRINTED] {_INTO_PLAY} attached to WHO:host")
def create_attached(
    amount: n.Amount, card: tuple[str, bool], host: n.Ref, at: Span, printed: Printed = ()
) -> Effects | None:
    host = marked(host, single=True)
    created = create(amount, card, at, printed, n.HexOf(host))
    if not created or not isinstance(first := created[0], CreateTokens):
        return created
    return first, Attach(n.Again(first.made), n.Again(host))


@phrase("ORDER", f"(put|place|create|summon) [a number of] TOKEN_CARD:card {_INTO_PLAY} EQUAL")
def create_equal(card: tuple[str, bool], equal: n.Amount, at: Span) -> Effects | None:
    return create(equal, card, at)


@phrase("DEEDS", "CUE , replace (it|this unit) with SO_MANY:amount TOKEN_CARD:card [PRINTED]")
def leaves_behind(
    cue: Cue, amount: n.Amount, card: tuple[str, bool], at: Span, printed: Printed = ()
) -> Effects | None:
    """A unit that has just died is replaced by a token in its hex."""
    is_own_death = cue.trigger.event == "leave play" and named(cue.trigger.patient) == n.This()
    tokens = create(amount, card, at, printed)
    alone = not (cue.others or cue.trigger.actor)
    return (Cued(cue, tokens),) if tokens and is_own_death and alone else None


add_examples(
    1600,
    "Tokens and returning",
    spell("2 Uses -Hatch; Range 1: Put a Kaalik Grub into play in target hex."),
    ability("-Egg Sac: When this unit dies, create 2 Kaalik Grub tokens in its hex."),
    spell(
        "2 Uses -Scarecrow; Range 2: Place a Decoy token (Life 2, DEF 8) in target hex for "
        "2 turns.",
        note="With its stats in the line, a token needs no card. A stat left out is 0.",
    ),
    ability("-Midwife: Whenever a friendly token enters play, this unit regains 1 Life."),
    note="A token is a card whose role is token. It can't act in the turn that it arrives.",
)
