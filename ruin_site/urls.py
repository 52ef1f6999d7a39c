from django.contrib import admin
from django.contrib.auth.views import LoginView, LogoutView
from django.urls import include, path

from cards.access import for_anyone
from ruin_site import media

admin.autodiscover()

urlpatterns = [
    path(
        "sign-in/",
        for_anyone(LoginView.as_view(template_name="accounts/sign_in.html")),
        name="sign-in",
    ),
    path("sign-out/", for_anyone(LogoutView.as_view()), name="sign-out"),
    path("media/art/<path:name>", media.art, name="art"),
    path("admin/", admin.site.urls),
    path("", include("printing.urls")),
    path("", include("cards.urls")),
]
