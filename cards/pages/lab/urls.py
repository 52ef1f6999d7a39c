from django.urls import path

from cards.pages.lab import trials, views

urlpatterns = [
    path("lab/", views.lab, name="lab"),
    path("lab/start/", views.start_run, name="lab-start"),
    path("lab/<int:pk>/", views.run_page, name="lab-run"),
    path("lab/<int:pk>/progress/", views.progress, name="lab-progress"),
    path("lab/<int:pk>/game/", views.game, name="lab-game"),
    path("lab/<int:pk>/stop/", views.stop_run, name="lab-stop"),
    path("lab/<int:pk>/delete/", views.delete_run, name="lab-delete"),
    path("lab/try/card/", trials.try_card, name="lab-try-card"),
    path("lab/try/option/<slug:name>/", trials.try_option, name="lab-try-option"),
]
