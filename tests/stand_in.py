"""A stand-in for Discord on loopback. It refuses what Discord documents that it refuses, and notes each such fault."""

import json
import re
import sys
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Event, Thread
from urllib.parse import parse_qs, urlsplit

TOKEN = "Zq7_secret-token-of-the-webhook"


class Discord(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/api/webhooks/42/{TOKEN}"
        self.posts, self.faults, self.queries = [], [], []
        self.arrivals = Queue()
        # The next answers, each a status, a body and perhaps headers. With none, a sound post is accepted.
        self.answers = []
        self.answering = Event()
        self.answering.set()

    def handle_error(self, *_):
        """A server that was killed does not wait for its answer."""
        if not isinstance(error := sys.exception(), ConnectionError):
            self.faults.append(error)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        discord, query = self.server, parse_qs(urlsplit(self.path).query)
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        discord.queries.append(query)
        rules = {
            "path": urlsplit(self.path).path == f"/api/webhooks/42/{TOKEN}",
            "length": 0 < len(body["content"].encode("utf-16-le")) // 2 <= 2000,
            "mentions": body.get("allowed_mentions") == {"parse": []},
            "agent": re.fullmatch(r"DiscordBot \(\S+, \S+\)", self.headers["User-Agent"]),
            "wait": query.get("wait") == ["true"],
        }
        discord.faults += (broken := [rule for rule, kept in rules.items() if not kept])
        status, answer, *headers = (400, {}) if broken else discord.answers.pop(0) if discord.answers else (200, {})
        if status == 200:
            discord.posts.append(body["content"])
        discord.arrivals.put(body["content"])
        discord.answering.wait()
        if status:
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write((answer if isinstance(answer, str) else json.dumps(answer)).encode())

    def log_message(self, *_):
        pass


@contextmanager
def stand_in():
    with Discord() as discord:
        Thread(target=discord.serve_forever, args=[0.01], daemon=True).start()
        yield discord
        discord.answering.set()
        discord.shutdown()
    assert not discord.faults
