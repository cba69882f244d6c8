import pytest
import redis
from django.conf import settings

from league.jobs.kinds import Queue
from league.site.celery import app_for


@pytest.mark.skipif(not settings.REDIS_URL, reason="The embedded broker cannot freeze.")
def test_a_worker_takes_its_next_message_although_redis_froze_during_the_last(monkeypatch):
    def time_out(*arguments, **options):
        raise redis.TimeoutError

    patient = {"socket_connect_timeout": 10, "socket_timeout": 10}
    with app_for(Queue.JOBS).connection_for_read(transport_options=patient) as connection:
        channel = connection.default_channel
        channel.basic_qos(prefetch_count=1)
        connection.Producer().publish("wake up", routing_key="frozen")
        message = channel.basic_get("frozen")
        assert not channel.qos.can_consume()

        with monkeypatch.context() as patch:
            patch.setattr(redis.Connection, "send_packed_command", time_out)
            message.ack()

        assert channel.qos.can_consume()
