from django.urls import include, path

urlpatterns = [
    path("", include("cards.pages.overview.urls")),
    path("", include("cards.pages.browse.urls")),
    path("", include("cards.pages.editor.urls")),
    path("", include("cards.pages.grid.urls")),
    path("", include("cards.pages.history.urls")),
    path("", include("cards.pages.spreadsheets.urls")),
    path("", include("cards.pages.teams.urls")),
    path("", include("cards.pages.lab.urls")),
    path("", include("cards.pages.versions.urls")),
    path("", include("cards.pages.checker.urls")),
    path("", include("cards.pages.maps.urls")),
    path("", include("cards.pages.rulings.urls")),
    path("", include("cards.pages.rules.urls")),
    path("", include("cards.pages.mechanics.urls")),
]
