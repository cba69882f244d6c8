"""What the bots were told, and what they went through to hear it."""

import threading
from collections import Counter, defaultdict


class Ledger:
    """A fact is a tuple that begins with its kind, such as ("confirmation", 12). Any thread may write here."""

    def __init__(self):
        self.facts = Counter()
        self.counts = Counter()
        self.seconds = defaultdict(list)
        self._lock = threading.Lock()

    def acknowledge(self, *facts):
        """Note one write that was answered with a 2xx, by all that it must leave in the database."""
        with self._lock:
            self.facts.update(facts)
            self.counts["writes"] += 1

    def count(self, what, number=1):
        with self._lock:
            self.counts[what] += number

    def time(self, what, seconds):
        with self._lock:
            self.seconds[what].append(seconds)
