"""What ten times the input costs each algorithm."""
from timing.bench import Bench, heading, row
from timing.interfaces import warm_median
from timing.server import request

SMALL_CHARACTERS = 150_000


def tenfold(bench: Bench) -> None:
    heading("Algorithm", "Language", "Seconds, small", "Seconds, ten times", "Time ratio", "Memory ratio")
    first_corpus = dict(reversed(bench.pairs))
    with bench.server() as server:
        for algorithm, corpus in sorted(first_corpus.items()):
            texts = [corpus.joined()[:length] for length in (10 * SMALL_CHARACTERS, SMALL_CHARACTERS)]
            server.connection.close()  # It may have lain idle for longer than the server allows.
            large, small = (warm_median(server.summarize, request(algorithm, [{"text": text}]), 1.5) for text in texts)
            most, least = (_peak_memory(bench, algorithm, text) for text in texts)
            row(algorithm, corpus.language, small, large, large / small, most / least)


def _peak_memory(bench: Bench, algorithm: str, text: str) -> float:
    file = bench.work / "book.txt"
    file.write_text(text, encoding="utf-8")
    return bench.run("summarize", file, "--algorithm", algorithm).peak_mb
