import msgspec
from django.conf import settings
from django.db import models
from django.utils import timezone

from league.fixtures.models import FixtureSide
from rules.engine.procedures.orders import Part

ORDERS_FORMAT = 1


class SealedOrders(models.Model):
    """`rows` and `parts` are secret. They reach a page only through `league.orders.selectors`."""

    side = models.ForeignKey(FixtureSide, models.CASCADE, related_name="orders")
    form = models.CharField(max_length=120, help_text="Its key, `book/id`.")
    format = models.PositiveSmallIntegerField(default=ORDERS_FORMAT)
    rows = models.JSONField(help_text="As they were typed.")
    parts_data = models.JSONField()
    seal = models.CharField(max_length=64)
    shown = models.JSONField(default=list, help_text="The names of the parts that everyone may read.")
    written_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    sealed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "sealed orders"
        constraints = [models.UniqueConstraint(fields=["side", "form"], name="side_seals_a_form_once")]

    def __str__(self) -> str:
        return self.seal

    @property
    def parts(self) -> tuple[Part, ...]:
        return msgspec.convert(self.parts_data, tuple[Part, ...])
