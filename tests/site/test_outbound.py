"""With a stubbed resolver and connect, so that only the test's own server is reached, whatever the guard does."""

import shutil
import ssl
import subprocess

import pytest
from django.core.exceptions import ImproperlyConfigured

from league.notices import discord
from league.notices.failures import Undelivered
from league.site import outbound
from league.site.destinations import parse_destinations
from tests.league.notices.outbox import WEBHOOK
from tests.site.receiver import PUBLIC, PUBLIC_V6, receiving

URL = "http://bot.example/hook"
NOT_GLOBAL = (
    *("127.0.0.1", "0.0.0.0", "10.0.0.1", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "192.0.0.100"),
    *("198.18.0.1", "224.0.0.1", "255.255.255.255", "::1", "::", "fe80::1%1", "fec0::1", "fd00::1", "ff0e::1"),
    *("::ffff:127.0.0.1", "::ffff:100.64.0.1", "::10.0.0.1", "64:ff9b::10.0.0.1", "64:ff9b:1::1", "2002:a00:1::"),
    *("2001::1", "2001:db8::1"),
)


@pytest.fixture
def receiver(monkeypatch, settings):
    with receiving(monkeypatch, settings) as server:
        yield server


def test_json_goes_to_the_address_that_was_checked_and_a_redirect_is_not_followed(receiver):
    receiver.status = 307

    assert outbound.post_json("http://bot.example:8080/hook?thread_id=1", {"a": 1}) == 307

    ((path, headers, body),) = receiver.requests
    assert (path, headers["Host"], body) == ("/hook?thread_id=1", "bot.example:8080", b'{"a": 1}')
    assert (receiver.lookups, receiver.connections) == (["bot.example"], [(PUBLIC, 8080)])


def test_a_name_with_any_address_that_is_not_global_is_refused(receiver):
    for address in NOT_GLOBAL:
        for addresses in ([address], [PUBLIC, address]):
            receiver.names["bot.example"] = addresses
            with pytest.raises(outbound.Forbidden, match="private or local"):
                outbound.post_json(URL, {})

    assert receiver.connections == []


@pytest.mark.parametrize("address", [PUBLIC_V6, f"::ffff:{PUBLIC}", f"64:ff9b::{PUBLIC}"])
def test_the_next_global_address_is_tried_when_one_is_down(receiver, address):
    receiver.names["bot.example"], receiver.down = [PUBLIC, address], {PUBLIC}

    assert (outbound.post_json(URL, {}), len(receiver.connections)) == (204, 2)


def test_a_url_that_can_never_be_allowed_is_refused_with_no_lookup(receiver):
    local = ("http://10.0.0.1/", "http://[::ffff:10.0.0.1]/", "http://LOCALHOST/")
    malformed = (
        "",
        "bot.example",
        "ftp://bot.example:21/",
        "http://",
        "http://[",
        "http://a..b/",
        "http://böt.example",
    )
    for url in (*local, *malformed, "http://a:b@bot.example/", "http://bot.example:0/", f"{URL}\r\nA: b", f"{URL} "):
        with pytest.raises(outbound.Forbidden):
            outbound.post_json(url, {})

    assert receiver.lookups == []


def test_the_host_may_allow_a_network_and_no_other(receiver, settings):
    settings.MUSTERBOOK_OUTBOUND = parse_destinations("public, 192.168.1.0/24")
    receiver.names |= {"near.example": ["192.168.1.9"], "far.example": ["192.168.2.9"]}

    assert [outbound.post_json(url, {}) for url in (URL, "http://near.example")] == [204, 204]
    with pytest.raises(outbound.Forbidden):
        outbound.post_json("http://far.example", {})
    with pytest.raises(ImproperlyConfigured, match="MUSTERBOOK_OUTBOUND"):
        parse_destinations("yes")


def test_other_tests_send_nothing(monkeypatch):
    lookups = []
    monkeypatch.setattr(outbound, "resolve", lookups.append)

    with pytest.raises(outbound.Forbidden, match="turned off"):
        outbound.post_json(URL, {})
    assert lookups == []


def test_discord_posts_pass_the_same_guard(receiver):
    receiver.names["discord.com"] = ["10.0.0.1"]

    with pytest.raises(Undelivered, match="private or local") as failure:
        discord.post(WEBHOOK, "Ash Wastes", "News", "/")
    assert (failure.value.is_final, receiver.connections) == (True, [])


@pytest.mark.parametrize("slow", ["lookup", "answer"])
def test_a_slow_server_is_cut_off_and_the_error_holds_no_url(receiver, monkeypatch, slow):
    monkeypatch.setattr(outbound, "TIMEOUT_SECONDS", 0.2)
    receiver.trickles = True
    if slow == "lookup":
        monkeypatch.setattr(outbound, "resolve", lambda host: receiver.ended.wait())

    with pytest.raises(outbound.Unreachable, match=r"^TimeoutError$"):
        outbound.post_json(URL, {})


@pytest.mark.skipif(not shutil.which("openssl"), reason="It makes the certificate.")
def test_a_certificate_must_be_trusted_and_for_the_name(receiver, monkeypatch, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=bot.example"
    options = ["-addext", "subjectAltName=DNS:bot.example", "-keyout", key, "-out", certificate]
    subprocess.run([*command.split(), *options], check=True, capture_output=True)
    serving = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    serving.load_cert_chain(certificate, key)
    receiver.get_request = lambda: (serving.wrap_socket(receiver.socket.accept()[0], server_side=True), ("", 0))
    receiver.names["other.example"] = [PUBLIC]
    # A context of the product's own making, but not the one that it keeps.
    context = outbound.tls_context.__wrapped__()
    monkeypatch.setattr(outbound, "tls_context", lambda: context)

    with pytest.raises(outbound.Unreachable, match="SSLCertVerificationError"):
        outbound.post_json("https://bot.example", {})
    context.load_verify_locations(certificate)
    with pytest.raises(outbound.Unreachable, match="SSLCertVerificationError"):
        outbound.post_json("https://other.example", {})
    assert outbound.post_json("https://bot.example", {}) == 204
    assert (len(receiver.requests), receiver.connections[-1]) == (1, (PUBLIC, 443))
