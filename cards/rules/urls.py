from django.urls import path

from cards.rules import views

urlpatterns = [path("rules/", views.rules, name="rules")]
