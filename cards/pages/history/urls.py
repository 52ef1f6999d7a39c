from django.urls import path

from cards.pages.history import views

urlpatterns = [
    path("history/", views.history, name="history"),
    path("history/deleted/", views.deleted_cards, name="deleted-cards"),
    path("history/cards/<int:pk>/", views.card_history, name="card-history"),
    path("history/<int:pk>/", views.batch_history, name="batch-history"),
    path("history/<int:pk>/revert/", views.revert_batch, name="revert-batch"),
    path("history/changes/<int:pk>/revert/", views.revert_change, name="revert-change"),
    path("history/rows/<int:pk>/revert/", views.revert_row, name="revert-row"),
    path("history/of/<str:model>/<str:key>/", views.row_history, name="row-history"),
]
