from django.urls import include, path

urlpatterns = [
    path("", include("cards.overview.urls")),
    path("", include("cards.browse.urls")),
    path("", include("cards.editor.urls")),
    path("", include("cards.history.urls")),
    path("", include("cards.spreadsheets.urls")),
    path("", include("cards.teams.urls")),
    path("", include("cards.checker.urls")),
    path("", include("cards.rulings.urls")),
    path("", include("cards.rules.urls")),
]
