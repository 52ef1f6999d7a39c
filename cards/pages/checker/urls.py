from django.urls import path

from cards.pages.checker import views

urlpatterns = [
    path("checker/", views.checker, name="checker"),
    path("checker/click/", views.click, name="checker-click"),
    path("checker/what-if/", views.what_if, name="checker-what-if"),
    path("checker/cards/", views.cards, name="checker-cards"),
    path("checker/gallery/", views.gallery, name="checker-gallery"),
    path("checker/upload/", views.upload, name="checker-upload"),
    path("checker/download/", views.download, name="checker-download"),
]
