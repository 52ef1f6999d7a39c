from django.urls import path

from cards.pages.teams import inbox, nights, picking, playtests, views

urlpatterns = [
    path("teams/", views.teams, name="teams"),
    path("teams/new/", views.edit_team, name="add-team"),
    path("teams/<int:pk>/", views.team, name="team"),
    path("teams/<int:pk>/edit/", views.edit_team, name="edit-team"),
    path("teams/<int:pk>/delete/", views.delete_team, name="delete-team"),
    path("teams/playtests/", playtests.playtests, name="playtests"),
    path("teams/playtests/new/", playtests.edit_playtest, name="add-playtest"),
    path("teams/playtests/<int:pk>/edit/", playtests.edit_playtest, name="edit-playtest"),
    path("teams/playtests/<int:pk>/delete/", playtests.delete_playtest, name="delete-playtest"),
    path("teams/playtests/<int:pk>/", playtests.playtest, name="playtest"),
    path("teams/playtests/from-checker/", playtests.log_checker_game, name="log-checker-game"),
    path("teams/cards/", picking.cards_to_pick, name="cards-to-pick"),
    path("nights/", nights.nights, name="nights"),
    path("nights/new/", nights.edit_night, name="add-night"),
    path("nights/<int:pk>/", nights.night, name="night"),
    path("nights/<int:pk>/edit/", nights.edit_night, name="edit-night"),
    path("nights/<int:pk>/delete/", nights.delete_night, name="delete-night"),
    path("questions/", inbox.questions, name="questions"),
    path("questions/new/", inbox.ask, name="add-question"),
    path("inbox/", inbox.inbox, name="inbox"),
    path("inbox/mark/", inbox.mark, name="mark-in-inbox"),
]
