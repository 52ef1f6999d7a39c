# What the first release's manual mentions, as `tests/releases/interface.py` describes it.
names:
- cards.catalogue
- cards.checker
- cards.engine.amounts
- cards.engine.attaching
- cards.engine.cards
- cards.engine.combat
- cards.engine.damage
- cards.engine.defences
- cards.engine.durations
- cards.engine.effects:EXECUTIONS
- cards.engine.game:Outcome
- cards.engine.hexes
- cards.engine.lasting
- cards.engine.leaving
- cards.engine.moving
- cards.engine.passives
- cards.engine.powers
- cards.engine.referee
- cards.engine.rules
- cards.engine.selecting
- cards.engine.stack
- cards.engine.targeting
- cards.engine.triggers
- cards.engine.turns
- cards.history
- cards.language.drafts:Effects
- cards.language.drafts:SUBJECT
- cards.language.faults:BadInput
- cards.language.guide
- cards.language.meanings:meanings
- cards.language.parsing.grammar
- cards.language.phrases
- cards.language.phrases.registry:phrase
- cards.language.template:read_template
- cards.language.tree:Duration
- cards.language.understanding:read_card
- cards.models:Ability
- cards.models:Ruling
- cards.models:Spell
- cards.models:Unit
- cards.rules
- cards.rulings
- cards.search
- cards.search.keywords:TRAITS
- cards.signals:cards_changed
- cards.spreadsheets
- cards.teams
- printing.paper:PAPERS
- printing.paper:PAPER_LABELS
calls:
  cards.access:for_members: view
  cards.access:for_readers: view
  cards.catalogue.lint:register_check: check
  cards.catalogue.statuses:refuse_errors_beyond_draft: found
  cards.catalogue.store:differences: edits
  cards.catalogue.store:store: edits * author= note= sample= progress=
  cards.engine.actions:AttachByHand: unit to * choices=
  cards.engine.actions:Attack: unit target roll * choices=
  cards.engine.actions:AttackStep: '* choices='
  cards.engine.actions:Cast: unit name targets= * choices=
  cards.engine.actions:ChangeStat: unit stat amount turns= * choices=
  cards.engine.actions:DetachByHand: unit * choices=
  cards.engine.actions:EndTurn: '* choices='
  cards.engine.actions:Move: unit to * choices=
  cards.engine.actions:Place: unit at * choices=
  cards.engine.actions:Play: unit name targets= * choices=
  cards.engine.actions:Remove: unit * choices=
  cards.engine.actions:Resolve: '* choices='
  cards.engine.actions:ResolveOne: '* choices='
  cards.engine.actions:SetLife: unit life * choices=
  cards.engine.actions:SetTerrain: at terrain * choices=
  cards.engine.actions:Spend: unit name * choices=
  cards.engine.choices:Choices.actions: self roll=
  cards.engine.choices:choices: state unit_id chosen=
  cards.engine.events:Stopped: verdict refusals question=
  cards.engine.explaining:explain: state unit_id key
  cards.engine.game:apply: state action
  cards.engine.game:check: state action
  cards.engine.narration:describe_action: state action
  cards.engine.odds:attack_odds: state unit_id target_id
  cards.engine.options:Options: attack_dice= armor_stops= engaged_may_move= fizzle_refunds_use= copies_stack= stray_hits=
  cards.engine.state:State: board units options= active= turn= phase= stack= declared= winner= watches= terrain_changes= fired= serial=
  cards.engine.state:State.effects_on: self unit topic other=
  cards.engine.stats:stat: state unit_id key against=
  cards.engine.table:Table.ask: self origin text kind answers
  cards.engine.table:Table.say: self text *rules
  cards.history.reverting:LaterEdits: clashes
  cards.history.reverting:revert: what * author= note= on_clash=
  cards.language.read_back:read_back: reading
  cards.language.reading:Reading: entry program problems=
  cards.language.record:CardRecord: name role= faction= types= life= move= atk= defense= dmg= armor= reach= text= attach_kind= flavor= card_set= status= copies= art= notes=
  cards.language.record_reading:read_record: mapping
  cards.language.renaming:names_word: text name
  cards.language.renaming:rename_word: text old new
  cards.language.template:grouped: entries
  cards.language.template:replace_entry: text entry old_name=
  cards.language.template:write_template: entries strays=
  cards.language.tree:Forbid: action by= only=
  cards.language.tree:Give: who traits duration=
  cards.language.tree:Program: timing effects targets= trigger= when_attached= requires=
  cards.language.understanding:understand: entry vocabulary
  cards.language.validation:validate: record vocabulary
  cards.language.vocabulary:Vocabulary: factions= types= terrains=
  cards.library:current_library: records=
  cards.rules.book:current_book: options=
  cards.rules.loading:load_rules: folder=
  cards.rulings.replay:replay: ruling library=
  cards.rulings.review:preview: options
  cards.scenarios.library:Library: records= vocabulary= options= * shelf= confirmed=
  cards.scenarios.reading:read_scenario: document library=
  cards.scenarios.runner:check: document library=
  cards.search:find: query units=
  cards.spreadsheets.card_file:read_card_file: path
  printing.kit:write_kit: file faces= paper= ink_saver=
  printing.rulebook:write_rulebook: file paper= booklet=
routes:
- / overview
- /^import/(?P<token>[0-9a-f]{32})/columns/$ import-columns
- /^import/(?P<token>[0-9a-f]{32})/progress/$ import-progress
- /^import/(?P<token>[0-9a-f]{32})/review/$ import-review
- /account/ account
- /admin/ admin:index
- /admin/(?P<url>.*)$
- /admin/autocomplete/ admin:autocomplete
- /admin/cards/ability/ admin:cards_ability_changelist
- /admin/cards/ability/<path:object_id>/
- /admin/cards/ability/<path:object_id>/change/ admin:cards_ability_change
- /admin/cards/ability/<path:object_id>/delete/ admin:cards_ability_delete
- /admin/cards/ability/<path:object_id>/history/ admin:cards_ability_history
- /admin/cards/ability/add/ admin:cards_ability_add
- /admin/cards/attachability/ admin:cards_attachability_changelist
- /admin/cards/attachability/<path:object_id>/
- /admin/cards/attachability/<path:object_id>/change/ admin:cards_attachability_change
- /admin/cards/attachability/<path:object_id>/delete/ admin:cards_attachability_delete
- /admin/cards/attachability/<path:object_id>/history/ admin:cards_attachability_history
- /admin/cards/attachability/add/ admin:cards_attachability_add
- /admin/cards/cardset/ admin:cards_cardset_changelist
- /admin/cards/cardset/<path:object_id>/
- /admin/cards/cardset/<path:object_id>/change/ admin:cards_cardset_change
- /admin/cards/cardset/<path:object_id>/delete/ admin:cards_cardset_delete
- /admin/cards/cardset/<path:object_id>/history/ admin:cards_cardset_history
- /admin/cards/cardset/add/ admin:cards_cardset_add
- /admin/cards/chapter/ admin:cards_chapter_changelist
- /admin/cards/chapter/<path:object_id>/
- /admin/cards/chapter/<path:object_id>/change/ admin:cards_chapter_change
- /admin/cards/chapter/<path:object_id>/delete/ admin:cards_chapter_delete
- /admin/cards/chapter/<path:object_id>/history/ admin:cards_chapter_history
- /admin/cards/chapter/add/ admin:cards_chapter_add
- /admin/cards/creaturetype/ admin:cards_creaturetype_changelist
- /admin/cards/creaturetype/<path:object_id>/
- /admin/cards/creaturetype/<path:object_id>/change/ admin:cards_creaturetype_change
- /admin/cards/creaturetype/<path:object_id>/delete/ admin:cards_creaturetype_delete
- /admin/cards/creaturetype/<path:object_id>/history/ admin:cards_creaturetype_history
- /admin/cards/creaturetype/add/ admin:cards_creaturetype_add
- /admin/cards/faction/ admin:cards_faction_changelist
- /admin/cards/faction/<path:object_id>/
- /admin/cards/faction/<path:object_id>/change/ admin:cards_faction_change
- /admin/cards/faction/<path:object_id>/delete/ admin:cards_faction_delete
- /admin/cards/faction/<path:object_id>/history/ admin:cards_faction_history
- /admin/cards/faction/add/ admin:cards_faction_add
- /admin/cards/playtest/ admin:cards_playtest_changelist
- /admin/cards/playtest/<path:object_id>/
- /admin/cards/playtest/<path:object_id>/change/ admin:cards_playtest_change
- /admin/cards/playtest/<path:object_id>/delete/ admin:cards_playtest_delete
- /admin/cards/playtest/<path:object_id>/history/ admin:cards_playtest_history
- /admin/cards/playtest/add/ admin:cards_playtest_add
- /admin/cards/rule/ admin:cards_rule_changelist
- /admin/cards/rule/<path:object_id>/
- /admin/cards/rule/<path:object_id>/change/ admin:cards_rule_change
- /admin/cards/rule/<path:object_id>/delete/ admin:cards_rule_delete
- /admin/cards/rule/<path:object_id>/history/ admin:cards_rule_history
- /admin/cards/rule/add/ admin:cards_rule_add
- /admin/cards/spell/ admin:cards_spell_changelist
- /admin/cards/spell/<path:object_id>/
- /admin/cards/spell/<path:object_id>/change/ admin:cards_spell_change
- /admin/cards/spell/<path:object_id>/delete/ admin:cards_spell_delete
- /admin/cards/spell/<path:object_id>/history/ admin:cards_spell_history
- /admin/cards/spell/add/ admin:cards_spell_add
- /admin/cards/team/ admin:cards_team_changelist
- /admin/cards/team/<path:object_id>/
- /admin/cards/team/<path:object_id>/change/ admin:cards_team_change
- /admin/cards/team/<path:object_id>/delete/ admin:cards_team_delete
- /admin/cards/team/<path:object_id>/history/ admin:cards_team_history
- /admin/cards/team/add/ admin:cards_team_add
- /admin/cards/terrain/ admin:cards_terrain_changelist
- /admin/cards/terrain/<path:object_id>/
- /admin/cards/terrain/<path:object_id>/change/ admin:cards_terrain_change
- /admin/cards/terrain/<path:object_id>/delete/ admin:cards_terrain_delete
- /admin/cards/terrain/<path:object_id>/history/ admin:cards_terrain_history
- /admin/cards/terrain/add/ admin:cards_terrain_add
- /admin/cards/unit/ admin:cards_unit_changelist
- /admin/cards/unit/<path:object_id>/
- /admin/cards/unit/<path:object_id>/change/ admin:cards_unit_change
- /admin/cards/unit/<path:object_id>/delete/ admin:cards_unit_delete
- /admin/cards/unit/<path:object_id>/history/ admin:cards_unit_history
- /admin/cards/unit/add/ admin:cards_unit_add
- /admin/jsi18n/ admin:jsi18n
- /admin/login/
- /admin/login/ admin:login
- /admin/logout/
- /admin/logout/ admin:logout
- /admin/password_change/
- /admin/password_change/ admin:password_change
- /admin/password_change/done/ admin:password_change_done
- /admin/r/<path:content_type_id>/<path:object_id>/ admin:view_on_site
- /backups/ backups
- /backups/download/ download-backup
- /cards/ cards
- /cards/<int:pk>/ card
- /cards/<int:pk>/clone/ clone-card
- /cards/<int:pk>/comments/ add-comment
- /cards/<int:pk>/picture.png card-picture
- /cards/<int:pk>/status/ set-status
- /cards/comments/<int:pk>/delete/ delete-comment
- /cards/preview.png card-preview
- /cards/print/ print-selection
- /cards/search-guide/ search-guide
- /checker/ checker
- /checker/cards/ checker-cards
- /checker/click/ checker-click
- /checker/download/ checker-download
- /checker/gallery/ checker-gallery
- /checker/upload/ checker-upload
- /checker/what-if/ checker-what-if
- /editor/art/ upload-art
- /editor/check-spell/ check-spell
- /editor/check/ check-card
- /editor/spells/ find-spells
- /export/ export
- /favicon.ico
- /history/ history
- /history/<int:pk>/ batch-history
- /history/<int:pk>/revert/ revert-batch
- /history/cards/<int:pk>/ card-history
- /history/changes/<int:pk>/revert/ revert-change
- /history/deleted/ deleted-cards
- /import/ import
- /import/done/<int:pk>/ imported
- /import/template/ import-template
- /media/art/<path:name> art
- /people/ people
- /people/<int:pk>/ change-person
- /people/<int:pk>/password-link/ password-link
- /people/invite/ invite
- /people/links/<int:pk>/withdraw/ withdraw-link
- /people/visitors/ set-visitors
- /phrases/ phrase-guide
- /print/ print
- /print/calibration.pdf print-calibration
- /print/cards.pdf print-download
- /print/exports/<slug:token>/ print-export
- /print/exports/<slug:token>/cancel/ print-export-cancel
- /print/exports/<slug:token>/file/ print-export-file
- /print/first-pages.png print-first-pages
- /print/fonts/<int:pk>/remove/ remove-font
- /print/fonts/new/ add-font
- /print/outlook/ print-outlook
- /print/printers/<int:pk>/ edit-printer
- /print/printers/<int:pk>/remove/ remove-printer
- /print/printers/new/ add-printer
- /print/runs/ print-runs
- /print/runs/<int:pk>/undo/ undo-print-run
- /print/setup/ print-setup
- /print/sheets/<int:number>/back.png print-sheet-back
- /print/sheets/<int:number>/front.png print-sheet
- /problems/ problems
- /rules/ rules
- /rules/figures/<slug:name>.png rule-figure
- /rules/open-questions/ open-questions
- /rules/open-questions/<int:pk>/confirm/ confirm-rule
- /rules/open-questions/<int:pk>/reopen/ reopen-rule
- /rules/options/<slug:name>/ change-option
- /rules/preview/ preview-wording
- /rules/rulebook.pdf rulebook-pdf
- /rulings/ rulings
- /rulings/<int:pk>/ ruling
- /rulings/<int:pk>/delete/ delete-ruling
- /rulings/<int:pk>/edit/ edit-ruling
- /rulings/accept/ accept-rulings
- /rulings/changed/ changed-rulings
- /rulings/new/ new-ruling
- /rulings/rerun/ rerun-rulings
- /rulings/restore-option/ restore-option
- /samples/load/ load-samples
- /samples/remove/ remove-samples
- /sign-in/ sign-in
- /sign-out/ sign-out
- /targets/ targets
- /teams/ teams
- /teams/<int:pk>/ team
- /teams/<int:pk>/delete/ delete-team
- /teams/<int:pk>/edit/ edit-team
- /teams/new/ add-team
- /teams/playtests/ playtests
- /teams/playtests/<int:pk>/delete/ delete-playtest
- /teams/playtests/<int:pk>/edit/ edit-playtest
- /teams/playtests/new/ add-playtest
- /welcome/<slug:token>/ welcome
commands:
  backup:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    -o: {values: 1, required: true, choices: null}
    --output: {values: 1, required: true, choices: null}
  check_rulings:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
  check_scenario:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    argument 1: {values: +, required: true, choices: null}
    --cards: {values: 1, required: false, choices: null}
    --json: {values: 0, required: false, choices: null}
  export_cards:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    -o: {values: 1, required: true, choices: null}
    --output: {values: 1, required: true, choices: null}
    --query: {values: 1, required: false, choices: null}
    --no-art: {values: 0, required: false, choices: null}
  import_cards:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    argument 1: {values: 1, required: true, choices: null}
    --dry-run: {values: 0, required: false, choices: null}
    --sheet: {values: 1, required: false, choices: null}
    --header-row: {values: 1, required: false, choices: null}
    --column: {values: 1, required: false, choices: null}
  invite:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    argument 1:
      values: 1
      required: true
      choices: [designer, playtester]
  lint_cards:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    argument 1: {values: '?', required: false, choices: null}
    --json: {values: 0, required: false, choices: null}
    --sheet: {values: 1, required: false, choices: null}
    --header-row: {values: 1, required: false, choices: null}
    --column: {values: 1, required: false, choices: null}
  load_samples:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
  print_cards:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    -o: {values: 1, required: true, choices: null}
    --output: {values: 1, required: true, choices: null}
    --format:
      values: 1
      required: false
      choices: [bundle, pdf, png, tts]
    --query: {values: 1, required: false, choices: null}
    --card: {values: 1, required: false, choices: null}
    --set: {values: 1, required: false, choices: null}
    --team: {values: 1, required: false, choices: null}
    --changed: {values: 0, required: false, choices: null}
    --copies: {values: 1, required: false, choices: null}
    --paper:
      values: 1
      required: false
      choices: [a4, letter]
    --size:
      values: 1
      required: false
      choices: [63x88, poker, tarot]
    --layout:
      values: 1
      required: false
      choices: [duplex, fold, grid]
    --bleed: {values: 0, required: false, choices: null}
    --ink-saver: {values: 0, required: false, choices: null}
    --mark-overflow: {values: 0, required: false, choices: null}
    --booklet: {values: 0, required: false, choices: null}
    --no-record: {values: 0, required: false, choices: null}
    --printer: {values: 1, required: false, choices: null}
    --picture-url: {values: 1, required: false, choices: null}
    --flip:
      values: 1
      required: false
      choices: [long, short]
    --offset: {values: 2, required: false, choices: null}
  print_kit:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    -o: {values: 1, required: true, choices: null}
    --output: {values: 1, required: true, choices: null}
    --paper:
      values: 1
      required: false
      choices: [a4, letter]
    --ink-saver: {values: 0, required: false, choices: null}
    --query: {values: 1, required: false, choices: null}
    --card: {values: 1, required: false, choices: null}
    --team: {values: 1, required: false, choices: null}
  print_rulebook:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    -o: {values: 1, required: true, choices: null}
    --output: {values: 1, required: true, choices: null}
    --paper:
      values: 1
      required: false
      choices: [a4, letter]
    --booklet: {values: 0, required: false, choices: null}
  print_setup:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    argument 1:
      values: A...
      required: false
      choices: [add-font, calibrate, remove-font, remove-printer, save-printer, undo-run]
  print_setup calibrate:
    -o: {values: 1, required: true, choices: null}
    --output: {values: 1, required: true, choices: null}
    --paper:
      values: 1
      required: false
      choices: [a4, letter]
    --printer: {values: 1, required: false, choices: null}
    --flip:
      values: 1
      required: false
      choices: [long, short]
    --offset: {values: 2, required: false, choices: null}
  print_setup save-printer:
    argument 1: {values: 1, required: true, choices: null}
    --flip:
      values: 1
      required: false
      choices: [long, short]
    --offset: {values: 2, required: false, choices: null}
  print_setup remove-printer:
    argument 1: {values: 1, required: true, choices: null}
  print_setup add-font:
    argument 1: {values: 1, required: true, choices: null}
  print_setup remove-font:
    argument 1: {values: 1, required: true, choices: null}
  print_setup undo-run: {}
  reset_password:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    argument 1: {values: 1, required: true, choices: null}
  restore:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    argument 1: {values: 1, required: true, choices: null}
  serve:
    -v:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --verbosity:
      values: 1
      required: false
      choices: ['0', '1', '2', '3']
    --host: {values: 1, required: false, choices: null}
    --port: {values: 1, required: false, choices: null}
    --empty: {values: 0, required: false, choices: null}
