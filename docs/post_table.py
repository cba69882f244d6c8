"""Post a campaign's table to a chat channel whenever it changes.

    TOKEN=mbk_... python post_table.py http://127.0.0.1:8000 CHAT_URL                          # polls the feed
    TOKEN=mbk_... SECRET=whsec_... python post_table.py http://127.0.0.1:8000 CHAT_URL 8001    # listens on that port

The token has the scope `read`, and is for one campaign. Listening needs `pip install standardwebhooks`.
"""

import json
import os
import sys
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.request import Request, urlopen


def get(url):
    with urlopen(Request(url, headers={"Authorization": f"Bearer {os.environ['TOKEN']}"}), timeout=60) as response:
        return json.load(response)


def post_table():
    rows = get(f"{campaign['standings_url']}?page_size=20")["results"]
    table = "\n".join(f"{row['rank']}. {row['name']}, {row['points']} points" for row in rows)
    # Players type these names, so the chat must not read a mention in them.
    message = {"content": f"{campaign['name']}\n{table}", "allowed_mentions": {"parse": []}}
    headers = {"Content-Type": "application/json", "User-Agent": "Table bot"}
    urlopen(Request(chat, json.dumps(message).encode(), headers), timeout=60).close()


def poll():
    feed = f"{campaign['events_url']}?kind=table-changed"
    address = f"{feed}&after={get(feed)['latest']}"
    post_table()
    while True:
        time.sleep(10)
        page = get(address)
        if page["results"]:
            post_table()
        address = page["poll"]


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        from standardwebhooks import Webhook, WebhookVerificationError

        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            message = Webhook(os.environ["SECRET"]).verify(body, dict(self.headers))
        except WebhookVerificationError:
            return self.send_error(401)
        if message["type"] in ("table-changed", "test"):
            post_table()
        self.send_response(204)
        return self.end_headers()


server, chat, *port = sys.argv[1:]
(campaign,) = get(f"{server.rstrip('/')}/api/v1/campaigns/")["results"]
if port:
    HTTPServer(("127.0.0.1", int(port[0])), Receiver).serve_forever()
else:
    poll()
