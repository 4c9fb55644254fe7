"""How long one person waits: for a start, an article, a file or a trained model."""
import re
import statistics
import time

from timing.bench import Bench, heading, row
from timing.inputs import write_rows
from timing.server import request

STARTS = 3
LATENCY_REQUESTS = {"auto": 3_000, "bi-han": 1_000, "analogy": 1_000, "seq2seq": 300}
TRAINING_ROWS = 100


def start(bench: Bench) -> None:
    heading("Start", f"Median of {STARTS}")
    file = bench.work / "article.txt"
    for corpus in bench.corpora:
        file.write_text(corpus.sizes()["article"][0]["text"], encoding="utf-8")
        seconds = statistics.median(bench.run("summarize", file).seconds for _ in range(STARTS))
        row(f"Seconds to summarize one article, {corpus.language}", seconds)
    ready, resident = [], []
    for _ in range(STARTS):
        with bench.server() as server:
            time.sleep(1)
            ready.append(server.seconds_to_ready)
            resident.append(server.resident_mb())
    row("Seconds until the server is ready", statistics.median(ready))
    row("MB resident when idle", statistics.median(resident))


def latency(bench: Bench) -> None:
    heading("Algorithm", "Language", "Median, ms", "99th percentile, ms")
    pairs = bench.pairs
    with bench.server() as server:
        for algorithm, corpus in pairs:
            if count := LATENCY_REQUESTS.get(algorithm):
                # The first half warms the server up.
                rows = corpus.repeated(2 * count)
                bodies = (request(algorithm, one["documents"], language=corpus.language) for one in rows)
                times = [server.summarize(body) for body in bodies]
                percentiles = statistics.quantiles(times[count:], n=100)
                row(algorithm, corpus.language, 1000 * percentiles[49], 1000 * percentiles[98])


def training(bench: Bench) -> None:
    heading("Algorithm", "Language", f"Seconds to train on {TRAINING_ROWS} rows", "Peak MB")
    with bench.server() as server:
        trainers = {item["id"] for item in server.call("/trainers")["items"]}
    for algorithm, corpus in sorted(dict(reversed(bench.pairs)).items()):
        if algorithm in trainers:
            rows = write_rows(bench.work / "corpus.jsonl", corpus.rows[:TRAINING_ROWS])
            usage = bench.run(
                "train", algorithm, "--corpus", rows, "--name", "timed", "--out", bench.work / f"{algorithm}.model"
            )
            row(algorithm, corpus.language, usage.seconds, usage.peak_mb)


def files(bench: Bench) -> None:
    sentences = re.findall(r"[A-Z][^.\n]{40,160}\.", bench.corpora[0].joined())
    file = bench.work / "sentences.txt"
    file.write_text("\n".join(sentences[:100_000]), encoding="utf-8")
    bench.script("files", file)
