"""Every algorithm, language and size of input, through each interface."""
import statistics
from collections.abc import Callable

from timing.bench import Bench, heading, row
from timing.inputs import Documents
from timing.server import Server, request

WAYS = ("summarize", "batch", "rest", "job")
BATCH_CHARACTERS = 500_000
MOST_BATCH_ROWS = 100
SECONDS_A_CELL = 0.3


def matrix(bench: Bench) -> None:
    print(
        "Milliseconds for a tweet / an article / 25 stories / a book; in a batch, for each row with start-up shared.\n"
    )
    heading("Algorithm", "Language", *bench.interfaces)
    pairs = bench.pairs
    with bench.server() as server:
        for algorithm, corpus in pairs:
            sizes = corpus.sizes().values()
            cells = ([_seconds(bench, server, way, algorithm, size) for size in sizes] for way in bench.interfaces)
            row(algorithm, corpus.language, *(" / ".join(f"{1000 * time:,.0f}" for time in cell) for cell in cells))


def _seconds(bench: Bench, server: Server, way: str, algorithm: str, documents: Documents) -> float:
    if way == "summarize":
        files = [bench.work / f"{index}.txt" for index in range(len(documents))]
        for file, document in zip(files, documents):
            file.write_text(document["text"], encoding="utf-8")
        return bench.run("summarize", *files, "--algorithm", algorithm).seconds
    if way == "batch":
        characters = sum(len(document["text"]) for document in documents)
        count = min(MOST_BATCH_ROWS, max(1, BATCH_CHARACTERS // characters))
        return bench.batch(algorithm, [{"documents": documents}] * count).seconds / count
    server.reconnect()
    return warm_median(server.summarize if way == "rest" else server.run_job, request(algorithm, documents))


def warm_median(timed: Callable[[bytes], float], body: bytes, seconds: float = SECONDS_A_CELL) -> float:
    timed(body)
    times = [timed(body)]
    while sum(times) < seconds:
        times.append(timed(body))
    return statistics.median(times)
