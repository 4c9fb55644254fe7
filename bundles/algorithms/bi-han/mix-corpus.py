"""mix-corpus.py CORPUS_FOLDER OUT_FOLDER: writes the training and dev rows of bi-han's two shipped models."""
import random
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))
from corpus_rows import made_reviews, read, write

random.seed(1)
news = read("en-cnn")
random.shuffle(news)
write("news-dev.jsonl", news[:1000])
write("news.jsonl", news[1000:])

made = made_reviews()
held = len(made) // 20  # The rows of an item are neighbours, so these are of other items than the rest.
write("reviews-dev.jsonl", made[:held])
write("reviews.jsonl", [*made[held:], *read("en-yelp") * 8])  # The only real summaries count for more.
