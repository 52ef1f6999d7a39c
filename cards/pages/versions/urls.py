from django.urls import path

from cards.pages.versions import browsing, freezing, notes, rolling_back

urlpatterns = [
    path("versions/", freezing.versions, name="versions"),
    path("versions/freeze/", freezing.freeze_version, name="freeze"),
    path("versions/notes/", notes.patch_notes, name="patch-notes"),
    path("versions/notes.md", notes.markdown_file, name="patch-notes-markdown"),
    path("versions/<int:pk>/", browsing.version_cards, name="version"),
    path("versions/<int:pk>/rules/", browsing.version_rules, name="version-rules"),
    path("versions/<int:pk>/cards/<int:card_pk>/", browsing.version_card, name="version-card"),
    path("versions/<int:pk>/roll-back/", rolling_back.confirm, name="roll-back"),
    path(
        "versions/<int:pk>/cards/<int:card_pk>/roll-back/",
        rolling_back.confirm,
        name="roll-back-card",
    ),
]
