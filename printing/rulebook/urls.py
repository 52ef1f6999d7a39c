from django.urls import path

from printing.rulebook import views

urlpatterns = [
    path("rules/rulebook.pdf", views.rulebook, name="rulebook-pdf"),
    path("rules/figures/<slug:name>.png", views.figure_picture, name="rule-figure"),
]
