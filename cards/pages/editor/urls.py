from django.urls import path

from cards.pages.editor import phrases, spell_page, unit_page, views, watching

urlpatterns = [
    path("problems/", views.problems, name="problems"),
    path("phrases/", phrases.phrase_guide, name="phrase-guide"),
    path("samples/remove/", views.remove_samples, name="remove-samples"),
    path("cards/<int:pk>/clone/", views.clone_card, name="clone-card"),
    path("cards/<int:pk>/status/", views.set_status, name="set-status"),
    path("editor/check/", unit_page.check_card, name="check-card"),
    path("editor/check-spell/", spell_page.check_spell, name="check-spell"),
    path("editor/watch/", watching.watch_line, name="watch-line"),
    path("editor/spells/", views.find_spells, name="find-spells"),
    path("editor/art/", views.upload_art, name="upload-art"),
]
