"""A stand-in for the internet: names come from a dict, and every connection goes to one server on loopback."""

import socket
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from ipaddress import ip_address

from league.site import outbound
from league.site.destinations import parse_destinations

# Only ever compared. Nothing connects to them.
PUBLIC, PUBLIC_V6 = "93.184.215.14", "2606:2800:21f::1"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append((self.path, dict(self.headers), body))
        if self.server.trickles:
            with suppress(OSError):
                self.wfile.write(b"HTTP/1.1 200 OK\r\nSlow: ")
                while not self.server.ended.wait(0.01):
                    self.wfile.write(b"a")
            return
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *arguments):
        pass


class Receiver(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.names, self.down = {"bot.example": [PUBLIC]}, set()
        self.status, self.trickles, self.ended = 204, False, threading.Event()
        self.lookups, self.connections, self.requests = [], [], []

    def server_bind(self):
        # HTTPServer's own would look up this machine's name.
        self.socket.bind(self.server_address)
        self.server_address = self.socket.getsockname()

    def resolve(self, host):
        self.lookups.append(host)
        if host not in self.names:
            raise socket.gaierror
        return [ip_address(address) for address in self.names[host]]

    def connect(self, address, port, timeout):
        self.connections.append((str(address), port))
        if str(address) in self.down:
            raise ConnectionRefusedError
        return socket.create_connection(self.server_address, timeout)


@contextmanager
def receiving(monkeypatch, settings):
    with Receiver() as server:
        monkeypatch.setattr(outbound, "resolve", server.resolve)
        monkeypatch.setattr(outbound, "connect", server.connect)
        settings.MUSTERBOOK_OUTBOUND = parse_destinations("")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.ended.set()
            server.shutdown()
