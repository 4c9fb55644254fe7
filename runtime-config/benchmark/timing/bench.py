"""What the parts of the benchmark share."""
import functools
import os
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from timing.inputs import Corpus, write_rows
from timing.server import Refused, Server, Unserved, request


@dataclass
class Usage:
    seconds: float
    cpu_seconds: float
    peak_mb: float


@dataclass
class Bench:
    precis: Path
    work: Path
    corpora: list[Corpus]
    algorithms: list[str] | None
    interfaces: list[str]
    peer: str | None

    def server(self, java_options: str = "") -> Server:
        return Server(self.precis, self.work, java_options)

    def run(self, *arguments: object) -> Usage:
        """Runs a command as a whole process."""
        report = self.work / "usage.txt"
        # A child of this process would count the corpora that it holds towards its own peak.
        timer = ["/usr/bin/time", "--output", report, "--format", "%e %U %S %M"]
        line = [*timer, self.precis, *map(str, arguments), "--data", self.work / "data"]
        done = subprocess.run(line, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        if done.returncode:
            raise Refused(done.stderr)
        seconds, user, system, peak_kb = map(float, report.read_text().split())
        return Usage(seconds, user + system, peak_kb / 1000)

    def script(self, name: str, *arguments: object) -> None:
        """Runs one of the benchmarks that can also run alone."""
        line = [Path(__file__).parents[1] / name, *map(str, arguments)]
        subprocess.run(line, env=os.environ | {"PRECIS": str(self.precis)}, check=True)

    def batch(self, algorithm: str, rows: Iterable[dict]) -> Usage:
        file = write_rows(self.work / "rows.jsonl", rows)
        return self.run("batch", file, "--out", self.work / "results.jsonl", "--algorithm", algorithm)

    def peer_seconds(self, method: str, rows: Iterable[dict]) -> float:
        """Returns the peer's CPU seconds, or NaN where none was named."""
        if self.peer is None:
            return float("nan")
        return float(subprocess.check_output([self.peer, method, write_rows(self.work / "peer.jsonl", rows)]))

    def wants(self, algorithm: str) -> bool:
        return self.algorithms is None or algorithm in self.algorithms

    @functools.cached_property
    def pairs(self) -> list[tuple[str, Corpus]]:
        """Each wanted algorithm with each corpus that it can summarize as shipped."""
        with self.server() as server:
            wanted = [item["id"] for item in server.call("/algorithms")["items"] if self.wants(item["id"])]
            return [(name, corpus) for name in wanted for corpus in self.corpora if _serves(server, name, corpus)]


def _serves(server: Server, algorithm: str, corpus: Corpus) -> bool:
    try:
        server.summarize(request(algorithm, [{"text": corpus.articles[0]}]))
        return True
    except Unserved:
        print(f"{algorithm} does not serve {corpus.language} as shipped.", file=sys.stderr)
        return False


def heading(*names: str) -> None:
    row(*names)
    row(*["---"] * len(names))


def row(*cells: object) -> None:
    print("|", " | ".join(_figure(cell) if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
