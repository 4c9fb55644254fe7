"""mix-corpus.py CORPUS_FOLDER OUT_FOLDER: writes train.jsonl and dev.jsonl for the shipped model of auto.

Few sets of stories or reviews with summaries may be trained on, so most such rows are made here: the input is some
texts on one subject, and the references come from other texts on it.
"""
import random
import re
import sys
from collections import Counter
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer

sys.path.append(str(Path(__file__).parents[1]))
from corpus_rows import made_reviews, read, row, text_of, write


def titled(story):
    """Gives some stories their first highlight as a title, which the reference repeats less than half the time."""
    highlights = story["references"][0].split("\n")
    if random.random() >= 0.15 or len(highlights) < 3:
        return story
    kept = highlights[1:] if random.random() < 0.6 else highlights
    return {**story, "documents": [{"title": highlights[0], "text": text_of(story)}], "references": ["\n".join(kept)]}


def varied(story):
    """Gives some stories another layout, and some a summary of one or two highlights, as text from elsewhere may have."""
    [document] = story["documents"]
    text, highlights = document["text"], story["references"][0].split("\n")
    layout = random.random()
    if layout < 0.1:
        text = "\n\n".join(re.split(r'\n+|(?<=[a-z]{3}[.?!]) +(?=[A-Z"])', text)).lower()
    elif layout < 0.2:
        text = " ".join(text.split())
    if "title" not in document and random.random() < 0.15:
        highlights = highlights[: random.choice([1, 1, 2])]
    return {**story, "documents": [{**document, "text": text}], "references": ["\n".join(highlights)]}


def without_leads(stories):
    """Makes a Japanese story's first sentence its reference, as on sites that set the lead apart from the text."""
    for story in stories:
        lead, stop, rest = text_of(story).partition("。")
        if rest.count(stop) >= 5 and 30 < len(lead) < 300:
            yield {**story, "documents": [{"text": rest.strip()}], "references": [lead + stop]}


def story_sets(stories):
    """Groups related stories. The references are the highlights of those held out, and of a few of the rest."""
    vectorizer = TfidfVectorizer(stop_words="english", sublinear_tf=True, max_df=0.05, min_df=2)
    vectors = vectorizer.fit_transform(text_of(story)[:2500] for story in stories)
    by_term = vectors.T.tocsr()
    uses = Counter()
    for seed in range(len(stories)):
        if uses[seed]:
            continue
        cosines = (vectors[seed] @ by_term).toarray()[0]
        # A large set spans a subject rather than one event.
        size, least = random.choice([(6, 0.2), (14, 0.2), (14, 0.17), (24, 0.15), (36, 0.14)])
        related = [i for i in (cosines > least).nonzero()[0] if uses[i] < 5 and (cosines[i] < 0.7 or i == seed)]
        group = sorted(related, key=lambda i: -cosines[i])[:size]
        if len(group) >= 4:
            uses.update(group)
            random.shuffle(group)
            held = max(2, len(group) // 4)
            references = [stories[i]["references"][0] for i in group[: held + held // 2]]
            yield row([text_of(stories[i]) for i in random.sample(group[held:], len(group) - held)], references)


random.seed(1)
news = read("en-cnn")
random.shuffle(news)
write("dev.jsonl", news[:100])
news = news[100:]
made = made_reviews()
japanese = read("ja-wikinews")
random.shuffle(japanese)
write(
    "train.jsonl",
    [
        *(varied(titled(story)) for story in news),
        *read("en-wikinews"),
        *read("en-scitldr")[:800],
        *read("hi-headlines") * 2,  # Or English would drown the only Hindi.
        *japanese[:600],
        *without_leads(japanese[600:]),
        *read("en-meetings"),
        *story_sets(news),
        *made,
        *read("en-yelp") * 8,  # The only real summaries of reviews, so they count for more.
    ],
)
