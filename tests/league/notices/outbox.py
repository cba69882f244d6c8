"""Seeing what people were told."""

from django.utils import timezone

from league import jobs
from league.jobs.models import Job
from league.notices.models import Notice

SECRET = "not-a-real-token"
WEBHOOK = f"https://discord.com/api/webhooks/1/{SECRET}"


class FakeDiscord:
    """`answer` is the status to give, or an error to raise."""

    def __init__(self):
        self.answer, self.posts = 204, []

    def post_json(self, url, body):
        self.posts.append((url, body))
        if isinstance(self.answer, Exception):
            raise self.answer
        return self.answer

    @property
    def contents(self):
        return [body["content"] for _, body in self.posts]


def told(kind):
    return sorted(Notice.objects.filter(kind=kind).values_list("user__username", flat=True))


def send_due():
    return jobs.run_due(raise_errors=True, queue=jobs.Queue.OUTGOING)


def skip_the_wait():
    Job.objects.update(due_at=timezone.now())
