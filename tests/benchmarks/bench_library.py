"""Building the library's index, and answering the suite's thirty questions."""

from statistics import median
from time import process_time

from rules.engine.library.search import search
from rules.files.library import shipped_index
from tests.rules.library.test_questions import QUESTIONS


def bench_library():
    start = process_time()
    index = shipped_index()
    print(f"\nindex of {len(index.entries)} articles: {process_time() - start:.2f} s")

    times = []
    for question in QUESTIONS:
        start = process_time()
        search(question, index)
        times.append(1000 * (process_time() - start))
    print(f"a search: median {median(times):.1f} ms, slowest {max(times):.1f} ms")
