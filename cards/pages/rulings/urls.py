from django.urls import path

from cards.pages.rulings import reviewing, views

urlpatterns = [
    path("rulings/", views.rulings, name="rulings"),
    path("rulings/new/", views.new_ruling, name="new-ruling"),
    path("rulings/changed/", reviewing.changed_rulings, name="changed-rulings"),
    path("rulings/accept/", reviewing.accept, name="accept-rulings"),
    path("rulings/typed/", reviewing.keep_typing, name="keep-typed-answers"),
    path("rulings/like-rolls/", reviewing.use_like_rolls, name="use-like-rolls"),
    path("rulings/restore-option/", reviewing.restore_option, name="restore-option"),
    path("rulings/rerun/", reviewing.rerun_all, name="rerun-rulings"),
    path("rulings/<int:pk>/", views.ruling, name="ruling"),
    path("rulings/<int:pk>/edit/", views.edit_ruling, name="edit-ruling"),
    path("rulings/<int:pk>/delete/", views.delete_ruling, name="delete-ruling"),
]
