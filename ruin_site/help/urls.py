from django.urls import path

from ruin_site.help import views

urlpatterns = [
    path("", views.contents, name="help"),
    path("pictures/<slug:name>.webp", views.picture, name="help-picture"),
    path("<slug:slug>/", views.page, name="help-page"),
]
