from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from cards.access import for_anyone
from ruin_site import backup_pages, media
from ruin_site.accounts import entering, people

admin.autodiscover()

mark = for_anyone(RedirectView.as_view(url="/static/ruin/mark.svg"))

urlpatterns = [
    path("sign-in/", entering.sign_in, name="sign-in"),
    path("sign-out/", entering.sign_out, name="sign-out"),
    path("welcome/<slug:token>/", entering.welcome, name="welcome"),
    path("account/", entering.account, name="account"),
    path("people/", people.people, name="people"),
    path("people/invite/", people.invite, name="invite"),
    path("people/visitors/", people.set_visitors, name="set-visitors"),
    path("people/links/<int:pk>/withdraw/", people.withdraw_link, name="withdraw-link"),
    path("people/<int:pk>/", people.change_person, name="change-person"),
    path("people/<int:pk>/password-link/", people.password_link, name="password-link"),
    path("backups/", backup_pages.backups, name="backups"),
    path("backups/download/", backup_pages.download, name="download-backup"),
    path("backups/upload/", backup_pages.upload, name="upload-backup"),
    path("backups/<str:name>/restore/", backup_pages.confirm_restore, name="restore-backup"),
    path("help/", include("ruin_site.help.urls")),
    path("media/art/<path:name>", media.art, name="art"),
    path("favicon.ico", mark),
    # The admin uses the site's own sign-in and account pages.
    path("admin/login/", entering.sign_in),
    path("admin/logout/", entering.sign_out),
    path("admin/password_change/", entering.account),
    path("admin/", admin.site.urls),
    path("", include("printing.pages.urls")),
    path("", include("cards.pages.urls")),
]

handler400 = "ruin_site.errors.bad_request"
handler403 = "ruin_site.errors.forbidden"
handler404 = "ruin_site.errors.not_found"
handler500 = "ruin_site.errors.server_error"
