"""Inputs of each size, made from a corpus of articles in one language."""
import gzip
import itertools
import json
import statistics
from collections.abc import Iterable
from pathlib import Path

TWEET_CHARACTERS = 280
STORIES = 25
BOOK_CHARACTERS = 500_000

Documents = list[dict[str, str]]


class Corpus:
    def __init__(self, path: Path) -> None:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
            self.rows = [json.loads(line) for line in lines if line.strip()]
        self.language: str = self.rows[0]["language"]
        self.articles: list[str] = [row["documents"][0]["text"] for row in self.rows]

    def sizes(self) -> dict[str, Documents]:
        usual_length = statistics.median(map(len, self.articles))
        article = min(self.articles, key=lambda text: abs(len(text) - usual_length))
        return {
            "tweet": [{"text": article[:TWEET_CHARACTERS]}],
            "article": [{"text": article}],
            "stories": [{"text": text} for text in self.articles[:STORIES]],
            "book": [{"text": self.joined()[:BOOK_CHARACTERS]}],
        }

    def joined(self) -> str:
        return "\n\n".join(self.articles)

    def repeated(self, count: int) -> Iterable[dict]:
        return itertools.islice(itertools.cycle(self.rows), count)


def write_rows(path: Path, rows: Iterable[dict]) -> Path:
    with path.open("w", encoding="utf-8") as out:
        out.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    return path
