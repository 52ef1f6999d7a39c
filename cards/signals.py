"""What the catalogue announces. Each is sent inside the transaction that caused it."""

from django.dispatch import Signal

#: Cards were added, changed or deleted. Carries `changes`, a list of `Change`.
cards_changed = Signal()
#: A batch is about to be stored. Nothing of it is written yet.
batch_begun = Signal()
#: All of a batch is stored. Carries `uids`, those of the cards that it changed.
batch_stored = Signal()
#: A faction, type, terrain or set, whose model is the sender, is renamed. Carries `old` and `new`.
row_renamed = Signal()
#: Undo has put rows back, with saves that are `raw`. Carries `models`, a set of their models.
rows_restored = Signal()
#: A card file comes with a font. Carries `data`. A receiver keeps the file, or raises BadInput.
font_found = Signal()
#: An import adds a font that was found. Carries `data`.
font_imported = Signal()
#: The sample cards are stored, so the sample teams and rulings can be loaded.
samples_loaded = Signal()
#: The sample cards are about to be deleted, so the sample teams and rulings should go first.
samples_removing = Signal()
