from django.urls import path

from league.orders import views

urlpatterns = [
    path("fixtures/<int:fixture_id>/orders/", views.game_orders, name="game-orders"),
    path(
        "fixtures/<int:fixture_id>/orders/<int:entry_id>/<slug:book>/<slug:form_id>/",
        views.write_orders,
        name="write-orders",
    ),
]
