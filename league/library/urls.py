from django.urls import path

from league.library import views

urlpatterns = [
    path("library/", views.library, name="library"),
    path("library/<slug:book>/<slug:id>/", views.article, name="library-article"),
]
