from django.urls import path

from cards.pages.browse import card, views

urlpatterns = [
    path("cards/", views.cards, name="cards"),
    path("cards/search-guide/", views.search_guide, name="search-guide"),
    path("cards/print/", views.print_selection, name="print-selection"),
    path("cards/<int:pk>/", card.card, name="card"),
    path("cards/<int:pk>/comments/", card.add_comment, name="add-comment"),
    path("cards/comments/<int:pk>/delete/", card.delete_comment, name="delete-comment"),
]
