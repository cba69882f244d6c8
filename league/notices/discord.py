"""Posting to a Discord channel's webhook."""

import re
from http import HTTPStatus

from league.notices.failures import Undelivered
from league.site import outbound
from league.site.addresses import absolute_url
from league.site.direction import without_overrides

WEBHOOK = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v[0-9]{1,2})?/webhooks/[0-9]{1,25}/[A-Za-z0-9_-]{1,200}"
    r"(?:\?thread_id=[0-9]{1,25})?"
)
# Discord takes 2,000 characters, counted in UTF-16 units. The rest is room for the campaign's name and the link.
LONGEST_TEXT = 1400
MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#:@-]|(?<=[0-9])\.(?=\s)")
NO_LINK_PREVIEWS = 1 << 2


def is_webhook(url: str) -> bool:
    return WEBHOOK.fullmatch(url) is not None


def as_text(typed: str) -> str:
    """Escape all that Discord reads as formatting, a link or a mention. A zero-width space breaks `@everyone`."""
    return MARKDOWN.sub(r"\\\g<0>", without_overrides(typed)).replace("@", "@\u200b")


def message(campaign: str, text: str, path: str) -> dict[str, object]:
    escaped = as_text(text)
    shown = escaped.encode("utf-16-le")[: 2 * LONGEST_TEXT].decode("utf-16-le", "ignore")
    if shown != escaped:
        shown = shown.rstrip("\\") + "…"
    return {
        "content": f"**{as_text(campaign)}**\n{shown}\n<{absolute_url(path)}>",
        "allowed_mentions": {"parse": []},
        "flags": NO_LINK_PREVIEWS,
    }


def post(url: str, campaign: str, text: str, path: str) -> None:
    if not is_webhook(url):
        raise Undelivered("The saved address is not a Discord webhook.", is_final=True)
    try:
        status = outbound.post_json(url, message(campaign, text, path))
    except outbound.Forbidden as refusal:
        raise Undelivered(str(refusal), is_final=True) from None
    except outbound.Unreachable as error:
        raise Undelivered(f"Discord could not be reached ({error}).") from None
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND):
        raise Undelivered("Discord does not know this webhook. Make a new one, and paste its URL.", is_final=True)
    if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise Undelivered(f"Discord was busy or down (status {status}).")
    if status >= HTTPStatus.MULTIPLE_CHOICES:
        raise Undelivered(f"Discord refused the post (status {status}).", is_final=True)
