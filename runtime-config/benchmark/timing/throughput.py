"""Rates of work for each CPU second, beside the peer's."""
import json
import re
import statistics
import subprocess
from pathlib import Path

from timing.bench import Bench, heading, row
from timing.inputs import Corpus, write_rows
from timing.server import Server, request

BATCH_ROWS = {"textrank": 100_000, "auto": 100_000, "tg-smr": 100_000, "backprop": 100_000, "bi-han": 5_000}
PEER_ROWS = 1_000
MILLION = 1_000_000
CONNECTIONS = 200
LOAD_SECONDS = 15
# So many rows keep one worker busy for a quarter of a minute or more.
CLUSTER_BATCHES = {"seq2seq": 800, "tg-smr": 20_000}

WRK_SCRIPT = """
local requests, turn = {}, 0
function init(arguments)
  for body in io.lines(arguments[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, nil, body)
  end
end
function request()
  turn = turn % #requests + 1
  return requests[turn]
end
"""


def batch(bench: Bench) -> None:
    heading("Algorithm", "Language", "Rows", "Distinct", "Rows a CPU second", "sumy-textrank", "Ratio")
    for algorithm, corpus in bench.pairs:
        if count := BATCH_ROWS.get(algorithm):
            # The machine's speed drifts, so the peer runs both before and after, on rows from all over the corpus.
            sample = corpus.rows[:: max(1, len(corpus.rows) // PEER_ROWS)]
            before = bench.peer_seconds("sumy-textrank", sample)
            rate = _batch_rate(bench, algorithm, corpus, count)
            peer = 2 * len(sample) / (before + bench.peer_seconds("sumy-textrank", sample))
            row(algorithm, corpus.language, f"{count:,}", f"{min(count, len(corpus.rows)):,}", rate, peer, rate / peer)


def _batch_rate(bench: Bench, algorithm: str, corpus: Corpus, count: int) -> float:
    return count / bench.batch(algorithm, corpus.repeated(count)).cpu_seconds


def million_words(bench: Bench) -> None:
    corpus = bench.corpora[0]
    text = "".join(re.findall(r"\S+\s*", corpus.joined())[:MILLION])
    peer = bench.peer_seconds("sumy-luhn", [{"id": "1", "language": corpus.language, "documents": [{"text": text}]}])
    heading("Algorithm", "Words", "Server's CPU seconds", "sumy-luhn", "Ratio")
    with bench.server() as server:
        for algorithm in filter(bench.wants, ("textrank", "auto")):
            body = request(algorithm, [{"text": text}])
            warm = statistics.median([_cpu_seconds(server, body) for _ in range(10)][5:])
            row(algorithm, f"{len(text.split()):,}", warm, peer, peer / warm)


def _cpu_seconds(server: Server, body: bytes) -> float:
    before = server.cpu_seconds()
    server.summarize(body)
    return server.cpu_seconds() - before


def load(bench: Bench) -> None:
    corpus = bench.corpora[0]
    heading("Algorithm", "Requests a CPU second", "Batch rows a CPU second", "Ratio", "Errors")
    for algorithm in filter(bench.wants, ("textrank", "auto")):
        bodies = (
            {"algorithm": algorithm, "language": corpus.language, "documents": one["documents"]} for one in corpus.rows
        )
        file = write_rows(bench.work / "bodies.jsonl", bodies)
        with bench.server() as server:
            warm_up_errors = sum(_wrk(bench, server, file)[1] for _ in range(2))
            before = server.cpu_seconds()
            answered, errors = _wrk(bench, server, file)
            rate = answered / (server.cpu_seconds() - before)
        in_batch = _batch_rate(bench, algorithm, corpus, BATCH_ROWS[algorithm])
        row(algorithm, rate, in_batch, rate / in_batch, warm_up_errors + errors)


def _wrk(bench: Bench, server: Server, bodies: Path) -> tuple[int, int]:
    """Returns how many requests were answered, and how many failed."""
    script = bench.work / "post.lua"
    script.write_text(WRK_SCRIPT)
    report = subprocess.check_output(
        ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{LOAD_SECONDS}", "--timeout", "30", "-s", script]
        + ["-H", "Authorization: Bearer " + server.token, "-H", "Content-Type: application/json"]
        + [f"http://{server.address}/api/v1/summaries", "--", bodies],
        text=True,
    )
    failures = re.findall(r"(?:connect|read|write|timeout|responses:) (\d+)", report)
    return int(re.findall(r"(\d+) requests in", report)[0]), sum(map(int, failures))


def workers(bench: Bench) -> None:
    rows = write_rows(bench.work / "rows.jsonl", bench.corpora[0].repeated(PEER_ROWS))
    for algorithm in filter(bench.wants, CLUSTER_BATCHES):
        print(algorithm, flush=True)
        bench.script("workers", "scale", rows, CLUSTER_BATCHES[algorithm], json.dumps({"algorithm": algorithm}))
