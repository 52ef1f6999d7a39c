from django.urls import path

from cards.pages.mechanics import views

urlpatterns = [
    path("mechanics/", views.mechanics, name="mechanics"),
    path("mechanics/check/<slug:model>/", views.check_definition, name="check-definition"),
    path("mechanics/define/", views.define_keyword, name="define-keyword"),
]
