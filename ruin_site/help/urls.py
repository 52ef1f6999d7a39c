from django.urls import path, re_path

from ruin_site.help import views

urlpatterns = [
    path("", views.contents, name="help"),
    re_path(r"^pictures/(?P<name>[\w-]+\.webp)$", views.picture, name="help-picture"),
    path("<slug:slug>/", views.page, name="help-page"),
]
