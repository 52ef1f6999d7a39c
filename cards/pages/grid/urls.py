from django.urls import path

from cards.pages.grid import replace, views

urlpatterns = [
    path("cards/grid/", views.grid, name="grid"),
    path("cards/grid/check/", views.check, name="check-grid"),
    path("cards/grid/paste/", views.paste, name="paste-in-grid"),
    path("cards/grid/save/", views.save, name="save-grid"),
    path("cards/replace/", replace.replace, name="replace"),
]
