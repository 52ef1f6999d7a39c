from django.urls import path

from cards.pages.rules import editing, meaning, questions, views

urlpatterns = [
    path("rules/", views.rules, name="rules"),
    path("rules/preview/", editing.preview, name="preview-wording"),
    path("rules/open-questions/", questions.open_questions, name="open-questions"),
    path("rules/open-questions/<int:pk>/confirm/", questions.confirm, name="confirm-rule"),
    path("rules/open-questions/<int:pk>/reopen/", questions.reopen, name="reopen-rule"),
    path("rules/<int:pk>/meaning/", meaning.ask_about_meaning, name="rule-meaning"),
    path("rules/options/<slug:name>/", questions.change_option, name="change-option"),
]
