from django.urls import path

from printing.pages.looks import art, choosing, layouts

urlpatterns = [
    path("layouts/", layouts.layout_list, name="layouts"),
    path("layouts/picture.png", layouts.layout_picture, name="layout-picture"),
    path("layouts/new/", layouts.copy_layout, name="copy-layout"),
    path("layouts/preview/", layouts.preview, name="layout-preview"),
    path("layouts/upload/", layouts.upload_picture, name="layout-upload"),
    path("layouts/<int:pk>/", layouts.edit_layout, name="edit-layout"),
    path("layouts/<int:pk>/misfits/", layouts.misfits, name="layout-misfits"),
    path("layouts/<int:pk>/delete/", layouts.delete_layout, name="delete-layout"),
    path("looks/", choosing.choose_looks, name="looks"),
    path("art/", art.add_art, name="add-art"),
    path("art/drop/", art.drop_picture, name="drop-art"),
    path("art/<int:pk>/crop/", art.crop_art, name="crop-art"),
    path("art/<int:pk>/crop.png", art.crop_picture, name="crop-picture"),
]
