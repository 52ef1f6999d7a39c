from django.urls import path

from cards.pages.teams import playtests, views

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
]
