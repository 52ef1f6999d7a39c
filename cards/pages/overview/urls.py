from django.urls import path

from cards.pages.overview import targets, views

urlpatterns = [
    path("", views.overview, name="overview"),
    path("targets/", targets.targets, name="targets"),
    path("samples/load/", views.add_samples, name="load-samples"),
]
