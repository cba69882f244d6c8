"""`serve --host 0.0.0.0`, with a made-up list of interfaces and nothing listening."""

import re

import ifaddr
import pytest
import segno
from django.core.management import call_command
from django.urls import reverse

from league.site import server
from league.site.addresses import addresses_served, served_address_file, shareable_url
from league.site.qr import draw_qr_code

LAPTOP = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.20"}


@pytest.fixture(autouse=True)
def interfaces(monkeypatch, settings, tmp_path):
    settings.MUSTERBOOK_DATA = tmp_path
    settings.ALLOWED_HOSTS = ["*"]
    listed = dict(LAPTOP)
    monkeypatch.setattr(
        ifaddr, "get_adapters", lambda: [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in listed.items()]
    )
    return listed


@pytest.fixture
def serve(db, monkeypatch):
    """Run the command as far as listening, and give what it would print."""
    started = {}
    monkeypatch.setattr("league.site.commands.prepare_database", lambda: None)
    monkeypatch.setattr(server, "find_listening_address", lambda host, port: host)
    monkeypatch.setattr(server, "serve", started.update)

    def run(host):
        call_command("serve", host=host)
        return started["greeting"]

    return run


def test_serve_prints_the_address_that_phones_can_reach_with_its_code(serve):
    printed = serve("0.0.0.0")

    assert printed.startswith("Musterbook is at http://192.168.1.20:8000/.")
    assert draw_qr_code("http://192.168.1.20:8000/", encoding="utf-8", colour=False) in printed
    assert printed.endswith("another address: http://172.17.0.1:8000")


def test_serve_for_this_machine_alone_prints_no_code(serve):
    assert serve("127.0.0.1") == "Musterbook is at http://127.0.0.1:8000/. Press Ctrl-C to stop."


def test_serve_says_when_there_is_no_network(serve, interfaces):
    del interfaces["wlan0"], interfaces["docker0"]

    assert re.fullmatch(r"Musterbook is at http://127.0.0.1:8000/.*\nThis machine is on no network.*", serve("0.0.0.0"))


def test_the_code_is_of_the_public_address_if_there_is_one(serve, settings):
    settings.MUSTERBOOK_URL = "http://club.test:8000"

    assert draw_qr_code("http://club.test:8000/", encoding="utf-8", colour=False) in serve("0.0.0.0")


def test_an_ipv6_server_is_given_an_ipv6_address(interfaces):
    interfaces |= {"en0": ("fe80::1", 0, 4), "en1": ("fd00::20", 0, 0)}

    assert addresses_served("::", 8000) == ["http://[fd00::20]:8000"]


def modules_in(drawing, encoding):
    """Read a drawing back as rows in which 1 is dark."""
    if encoding == "utf-8":
        lines = re.sub(r"\x1b\[.*?m", "", drawing).splitlines()
        return [[int(block not in lit) for block in line] for line in lines for lit in ("█▀", "█▄")][:-1]
    lines = drawing.replace("\x1b[48;5;231m  ", "##").replace("\x1b[48;5;16m", "").replace("\x1b[0m", "").splitlines()
    return [[int(cell == " ") for cell in line[::2]] for line in lines]


@pytest.mark.parametrize("colour", [True, False])
@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp1252"])
def test_a_code_is_drawn_whole_in_any_encoding(encoding, colour):
    drawing = draw_qr_code("http://192.168.1.20:8000/", encoding=encoding, colour=colour)

    expected = [list(row) for row in segno.make_qr("http://192.168.1.20:8000/").matrix_iter(border=4)]
    assert modules_in(drawing.encode(encoding).decode(encoding), encoding) == expected
    assert all(line.startswith("\x1b[") == line.endswith("\x1b[0m") == colour for line in drawing.splitlines())


@pytest.mark.parametrize(
    ("served", "browsing_at", "shared"),
    [
        ("192.168.1.20:8000", "127.0.0.1:8000", "192.168.1.20:8000"),
        ("192.168.1.20:8000", "localhost:8000", "192.168.1.20:8000"),
        ("192.168.1.20:8000", "[::1]:8000", "192.168.1.20:8000"),
        ("192.168.1.20:8000", "0.0.0.0:8000", "192.168.1.20:8000"),
        ("192.168.1.20:8000", "laptop.local:8000", "laptop.local:8000"),
        ("127.0.0.1:8000", "localhost:9000", "localhost:9000"),
    ],
)
def test_a_link_to_pass_on_works_from_other_devices(rf, served, browsing_at, shared):
    served_address_file().write_text(f"http://{served}")

    assert shareable_url("/join/", rf.get("/", headers={"Host": browsing_at})) == f"http://{shared}/join/"


def test_an_organiser_at_the_laptop_gets_an_invite_link_for_phones(serve, club, client):
    serve("0.0.0.0")
    client.force_login(club.organiser)

    page = client.get(reverse("organise", args=[club.campaign.pk]), headers={"Host": "127.0.0.1:8000"})

    assert f"http://192.168.1.20:8000{reverse('join', args=[club.campaign.invite_token])}" in page.text
