"""What the mix-corpus.py scripts share. Each takes CORPUS_FOLDER and OUT_FOLDER.

Few sets of reviews have summaries, so rows are made of some reviews of an item, with references from its other reviews.
"""
import gzip
import json
import random
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

CORPORA, OUT = map(Path, sys.argv[1:])
FIRST_PERSON = re.compile(r"\b(i|my|me|we|our|us)\b", re.IGNORECASE)
ASPECTS = "room staff location breakfast price service bed bathroom parking view pool food sound quality strings cable"


def read(name):
    with gzip.open(CORPORA / name / "train.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write(name, rows):
    with open(OUT / name, "w", encoding="utf-8") as out:
        for number, each in enumerate(rows):
            print(json.dumps({**each, "id": str(number)}, ensure_ascii=False), file=out)


def row(texts, references):
    return {"language": "en", "documents": [{"text": text} for text in texts], "references": references}


def text_of(story):
    return story["documents"][0]["text"]


def opening(sentences, most_words):
    taken = sentences[:1]
    for sentence in sentences[1:]:
        if len(" ".join([*taken, sentence]).split()) > most_words:
            break
        taken.append(sentence)
    return " ".join(taken)


def impersonal(sentences, most_words):
    return [each for each in sentences if len(each.split()) <= most_words and not FIRST_PERSON.search(each)]


def reviews_by_item():
    items = defaultdict(list)
    for name in ("en-hotel-reviews", "en-hotel-titles", "en-product-titles"):
        for review in read(name):
            pieces = re.split(r"(?<=[.!?])(?:\s+|(?=[A-Z]))", text_of(review))
            if sentences := [piece.strip() for piece in pieces if len(piece.split()) >= 3]:
                items[name, review["id"].rsplit("-", 1)[0]].append(sentences)
    return items.values()


def review_sets(reviews):
    """Takes some reviews of an item as the input, and the impersonal sentences of others as references."""
    left = random.sample(reviews, len(reviews))
    for _ in range(3):
        size = random.choice([5, 8, 8, 8, 16, 40])
        size = size if size + 4 <= len(left) else min(8, len(left) - 4)
        if size < 4:
            return
        given, held, left = left[:size], left[size : size + 8], left[size + 8 :]
        openings = [opening(impersonal(review, 24), 60) for review in held]
        references = [each for each in openings if len(each.split()) > 12]
        if len(references) >= 2:
            yield row([opening(review, random.choice([60, 70, 70, 150])) for review in given], references)


def most_typical(sentences):
    """Sorts sentences by how many of the others use their words, since a summary gives the common view."""
    words = {each: set(re.findall(r"\w+", each.lower())) for each in sentences}
    counts = Counter(word for each in words.values() for word in each)
    return sorted(sentences, key=lambda each: -sum(counts[word] - 1 for word in words[each]) / (len(words[each]) + 2))


def aspect_sets(reviews):
    """Takes an item's sentences on one aspect as the input, and pairs of typical short ones as references."""
    for aspect in ASPECTS.split():
        sentences = [each for review in reviews for each in review if aspect in each.lower()][:300]
        held = impersonal(sentences, 11)[:20]
        if len(sentences) >= 45 and len(held) >= 8:
            typical = most_typical(held)[: max(6, len(held) // 2)]
            references = ["\n".join(pair) for pair in zip(typical[::2], typical[1::2])]
            yield row([each for each in sentences if each not in held], references)


def made_reviews():
    return [each for reviews in reviews_by_item() for each in (*review_sets(reviews), *aspect_sets(reviews))]
