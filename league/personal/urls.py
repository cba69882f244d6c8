from django.urls import path

from league.personal import views

urlpatterns = [
    path("accounts/download/", views.download, name="download-data"),
    path("accounts/delete/", views.delete, name="delete-account"),
]
