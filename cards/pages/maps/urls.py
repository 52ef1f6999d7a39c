from django.urls import path

from cards.pages.maps import views

urlpatterns = [
    path("maps/", views.maps, name="maps"),
    path("maps/new/", views.new_map, name="new-map"),
    path("maps/<int:pk>/edit/", views.edit_map, name="edit-map"),
    path("maps/<int:pk>/delete/", views.delete_map, name="delete-map"),
]
