"""How time and memory grow with the input, and with the number of calls."""
from concurrent.futures import ThreadPoolExecutor

from timing.bench import Bench, heading, row
from timing.interfaces import warm_median
from timing.server import Server, request

SMALL_CHARACTERS = 150_000
NETWORKS = ("bi-han", "seq2seq")
ROUNDS = 4
CALLS_A_ROUND = 5_000
CLIENTS = 32

# With all of the heap resident from the start, whatever grows is native memory.
FIXED_HEAP = "-Xms256m -Xmx256m -XX:+AlwaysPreTouch"


def tenfold(bench: Bench) -> None:
    heading("Algorithm", "Language", "Seconds, small", "Seconds, ten times", "Time ratio", "Memory ratio")
    first_corpus = dict(reversed(bench.pairs))
    with bench.server() as server:
        for algorithm, corpus in sorted(first_corpus.items()):
            texts = [corpus.joined()[:length] for length in (10 * SMALL_CHARACTERS, SMALL_CHARACTERS)]
            server.reconnect()
            large, small = (warm_median(server.summarize, request(algorithm, [{"text": text}]), 1.5) for text in texts)
            most, least = (_peak_memory(bench, algorithm, text) for text in texts)
            row(algorithm, corpus.language, small, large, large / small, most / least)


def _peak_memory(bench: Bench, algorithm: str, text: str) -> float:
    file = bench.work / "book.txt"
    file.write_text(text, encoding="utf-8")
    return bench.run("summarize", file, "--algorithm", algorithm).peak_mb


def memory(bench: Bench) -> None:
    heading("Algorithm", *(f"MB after {(done + 1) * CALLS_A_ROUND:,} calls" for done in range(ROUNDS)))
    for algorithm in filter(bench.wants, NETWORKS):
        # Short texts of many lengths, since memory is kept by the shape of a batch.
        rows = enumerate(bench.corpora[0].repeated(CALLS_A_ROUND))
        texts = (" ".join(one["documents"][0]["text"].split()[: 5 + index % 30]) for index, one in rows)
        bodies = [
            request(algorithm, [{"text": text}], language=bench.corpora[0].language, length={"words": 3})
            for text in texts
        ]
        with bench.server(FIXED_HEAP) as server:
            row(algorithm, *(_resident_after(server, bodies) for _ in range(ROUNDS)))


def _resident_after(server: Server, bodies: list[bytes]) -> float:
    with ThreadPoolExecutor(CLIENTS) as clients:
        list(clients.map(server.summarize, bodies))
    return server.resident_mb()
