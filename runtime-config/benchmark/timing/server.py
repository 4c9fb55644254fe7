"""A running `precis serve`, and a connection to it."""
import collections
import http.client
import json
import os
import re
import secrets
import subprocess
import threading
import time
from pathlib import Path


class Refused(Exception):
    """Precis would not do the work."""


class Unserved(Refused):
    """The algorithm has no model for the language, or cannot work in it."""


class Server:
    def __init__(self, precis: Path, work: Path, java_options: str) -> None:
        self.token = secrets.token_hex(24)
        log = work / "server.log"
        started = time.perf_counter()
        with log.open("w") as out:
            self.process = subprocess.Popen(
                [precis, "serve", "--port", "0", "--data", work / "data"],
                env=os.environ | {"PRECIS_ADMIN_TOKEN": self.token, "JAVA_OPTS": java_options},
                stdout=out,
                stderr=out,
            )
        while not (ready := re.search(r"ready at http://([^/]+)/", log.read_text())):
            if self.process.poll() is not None:
                raise Refused(log.read_text())
            time.sleep(0.02)
        self.seconds_to_ready = time.perf_counter() - started
        self.address = ready.group(1)
        self.reconnect()

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *failure: object) -> None:
        self.process.terminate()
        self.process.wait()

    def reconnect(self) -> None:
        """Drops the threads' connections, which may have lain idle for longer than the server allows."""
        self.connections = collections.defaultdict(lambda: http.client.HTTPConnection(self.address))

    def call(self, path: str, body: bytes | None = None) -> dict:
        headers = {"Authorization": "Bearer " + self.token, "Content-Type": "application/json"}
        connection = self.connections[threading.get_ident()]
        connection.request("POST" if body else "GET", "/api/v1" + path, body, headers)
        response = connection.getresponse()
        reply = json.load(response)
        if response.status >= 400:
            raise (Unserved if reply["code"] in ("model_unavailable", "language_unavailable") else Refused)(
                reply["detail"]
            )
        return reply

    def summarize(self, body: bytes) -> float:
        """Returns the seconds that one request took."""
        started = time.perf_counter()
        self.call("/summaries", body)
        return time.perf_counter() - started

    def run_job(self, body: bytes) -> float:
        """Returns the seconds from submitting a job to having its result."""
        started = time.perf_counter()
        job = self.call("/jobs", body)
        while job["state"] in ("queued", "running"):
            time.sleep((time.perf_counter() - started) / 10)
            job = self.call("/jobs/" + job["id"])
        if job["state"] != "succeeded":
            raise Refused(job["error"]["detail"])
        return time.perf_counter() - started

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def resident_mb(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def request(algorithm: str, documents: list[dict[str, str]], **fields: object) -> bytes:
    return json.dumps({"algorithm": algorithm, "documents": documents, **fields}, ensure_ascii=False).encode()
