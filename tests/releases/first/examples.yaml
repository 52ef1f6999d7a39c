# The first release's examples, by page of its manual, and lines that they printed on the samples.
engine:
  code: |
    from cards.scenarios.runner import check

    blast = "Spells:\n2 Uses -Mind Blast; Range 3: Deal 1 DMG to target unit"
    cards = [{"name": "Seer", "life": 4, "text": blast}, {"name": "Grunt", "life": 5}]
    seer = {"id": "seer", "card": "Seer", "player": 1, "at": [0, 0]}
    grunt = {"id": "grunt", "card": "Grunt", "player": 2, "at": [4, 0]}
    game = {"cards": cards, "units": [seer, grunt]}
    result = check(game | {"steps": [{"cast": "Mind Blast", "by": "seer", "target": "grunt"}]})
    print(result["verdict"], result["rules"], result["events"][-1]["text"])

    from cards.engine.actions import Attack
    from cards.engine.choices import choices
    from cards.engine.explaining import explain
    from cards.engine.game import apply
    from cards.engine.odds import attack_odds
    from cards.scenarios.reading import read_scenario

    state = read_scenario(game).start
    print(choices(state, "seer").attacks["grunt"][0].text)
    print(apply(state, Attack("grunt", "seer", roll=20)).refusals[0].rules)
    print(explain(state, "grunt", "def").text)
    print(attack_odds(state, "seer", "grunt").hit)
  prints: |
    illegal ['spell.range'] Grunt is 4 hexes from Seer, and Mind Blast has Range 3.
    Grunt is 4 hexes from Seer, whose Reach is 0.
    ('turn.order',)
    DEF 0: blank on the card, which counts as 0.
    1
checker:
  code: |
    from cards.engine.options import Options
    from cards.models import Ruling
    from cards.rulings.replay import replay
    from cards.rulings.review import preview

    played = replay(Ruling.objects.get(key="tunnelling"))
    print(played.verdict, played.state.units["clinger"].at)
    for rerun in preview(Options(armor_stops="attacks")):
        print(rerun.ruling.question, *rerun.differences)
  prints: |
    legal Hex(q=2, r=0)
    Does Armor stop a spell's DMG too? Life of Pack Tortoise: was 8, now 7
editing:
  code: |
    from dataclasses import replace

    from cards.catalogue.store import store
    from cards.history.reverting import revert
    from cards.models import Unit

    clinger = Unit.objects.get(name="Clinger").record
    (change,) = store([replace(clinger, life=4)], note="Sturdier")
    revert(change)  # Raises LaterEdits if that would lose a later edit.
    print(change.name, Unit.objects.get(name="Clinger").record == clinger)
  prints: |
    Clinger True
import-export:
  code: |
    from cards.spreadsheets.card_file import read_card_file

    for card in read_card_file("cards.xlsx"):
        print(card.name, card.life)
  prints: |
    Ixxara, Brood Queen 13
    Vrekk, the Swarm's Edge 12
    Tyralith, Magiloth Ancient 14
rules:
  code: |
    from cards.rules.book import current_book
    from printing.kit import write_kit
    from printing.rulebook import write_rulebook

    rule = current_book().rules["attack.roll"]
    print(rule.number, rule.status, rule.text)

    with open("rulebook.pdf", "wb") as file:
        write_rulebook(file, paper="a4", booklet=True)
    with open("kit.pdf", "wb") as file:
        write_kit(file, paper="a4")
    print([open(name, "rb").read(5) for name in ("rulebook.pdf", "kit.pdf")])
  prints: |
    [b'%PDF-', b'%PDF-']
'names in prose: the engine':
  code: |
    from cards.engine.actions import Attack
    from cards.engine.choices import choices
    from cards.engine.game import Outcome, apply, check
    from cards.engine.narration import describe_action
    from cards.engine.odds import attack_odds
    from cards.engine.state import State
    from cards.engine.stats import stat
    from cards.language.record import CardRecord
    from cards.library import current_library
    from cards.scenarios import runner
    from cards.scenarios.library import Library
    from cards.scenarios.reading import read_scenario

    imp = CardRecord("Imp", life=3, move=2, atk=1, defense=11, dmg=1, reach=1)
    units = [
        {"id": "a", "card": "Imp", "player": 1, "at": [0, 0]},
        {"id": "b", "card": "Imp", "player": 2, "at": [1, 0]},
    ]
    for library in (Library([imp]), current_library([imp])):
        state = read_scenario({"units": units}, library).start
        outcome = apply(state, Attack("a", "b", roll=20))
        print(isinstance(library, Library), isinstance(outcome, Outcome), isinstance(state, State))
        print(outcome.verdict, outcome.refusals, outcome.question, stat(outcome.state, "b", "def"))
        print([(event.text, event.rules) for event in outcome.events])
        print(runner.check({"units": units}, library)["verdict"])
    print([refusal.rules for refusal in check(state, Attack("b", "a", roll=20))])
    print(len(list(choices(state, "a").actions())), describe_action(state, Attack("a", "b", roll=20)))
    print(attack_odds(state, "a", "b").hit)
    print(runner.check({"units": [units[0] | {"card": "Clinger"}]}, current_library())["verdict"])
  prints: |
    True True True
    legal () None 11
    [('Imp (a) declares an attack on Imp (b).', ('attack.declare',))]
    legal
    True True True
    legal () None 11
    [('Imp (a) declares an attack on Imp (b).', ('attack.declare',))]
    legal
    [('turn.order',)]
    19 Imp (a) attacks Imp (b) with a roll of 20
    11/20
    legal
'names in prose: cards':
  code: |
    from dataclasses import replace

    from cards.catalogue.statuses import refuse_errors_beyond_draft
    from cards.catalogue.store import differences, store
    from cards.language import tree
    from cards.language.faults import BadInput
    from cards.language.read_back import read_back
    from cards.language.record_reading import read_record
    from cards.language.template import read_template, write_template
    from cards.language.understanding import read_card
    from cards.language.validation import validate
    from cards.language.vocabulary import Vocabulary
    from cards.rules.loading import load_rules
    from cards.search import find
    from cards.signals import cards_changed

    text = "Spells:\n2 Uses -Nip; Range 3: Deal 1 DMG to target unit"
    imp = read_record({"name": "Imp", "life": 3, "def": 11, "text": text, "status": "playtest"})
    print(imp.life, imp.defense, write_template(read_template(text).entries))
    for reading in read_card(text, Vocabulary()):
        print(isinstance(reading.program, tree.Program), read_back(reading))
    broken = replace(imp, text=text.replace("; Range 3", ""))
    print([problem.code for problem in validate(broken, Vocabulary())])
    try:
        refuse_errors_beyond_draft(differences([broken]))
    except BadInput:
        print("refused")


    def listen(changes, **_):
        print([change.name for change in changes])


    cards_changed.connect(listen)
    store([imp])
    cards_changed.disconnect(listen)
    print([unit.name for unit in find("nip")], load_rules())
  prints: |
    3 11 Spells:
    2 Uses -Nip; Range 3: Deal 1 DMG to target unit
    True ['Cast in place of an attack, twice a game.', 'The target is a unit within 3 hexes of this unit.', 'The target takes 1 DMG.']
    ['no-range', 'missing-stat', 'missing-stat', 'missing-stat', 'missing-stat', 'missing-stat']
    refused
    ['Imp']
    ['Imp'] None
