from django.urls import path, re_path

from cards.pages.spreadsheets import export_views, import_views
from cards.pages.spreadsheets.uploads import TOKEN_PATTERN

_UPLOAD = rf"^import/(?P<token>{TOKEN_PATTERN})"

urlpatterns = [
    path("import/", import_views.start, name="import"),
    path("import/template/", export_views.blank_template, name="import-template"),
    re_path(rf"{_UPLOAD}/columns/$", import_views.columns, name="import-columns"),
    re_path(rf"{_UPLOAD}/review/$", import_views.review, name="import-review"),
    re_path(rf"{_UPLOAD}/progress/$", import_views.progress, name="import-progress"),
    path("import/done/<int:pk>/", import_views.imported, name="imported"),
    path("export/", export_views.export, name="export"),
]
