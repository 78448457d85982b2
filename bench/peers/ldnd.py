"""LDND between all varieties of a CLDF word list, with RapidFuzz on one thread. Reading is not timed.

Usage: ldnd.py forms.csv[.gz]
"""
import csv, gzip, json, sys, time
from collections import Counter, defaultdict

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

path = sys.argv[1]
letters, concepts, lists = {}, {}, defaultdict(list)
for row in csv.DictReader((gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf-8")):
    segments = [segment.split("/")[-1] for segment in row["Segments"].split() if segment != "+"]
    if segments:
        word = "".join(chr(letters.setdefault(segment, len(letters) + 1)) for segment in segments)
        lists[row["Language_ID"]].append((concepts.setdefault(row["Parameter_ID"], len(concepts)), word))

start = time.perf_counter()
forms = [form for entries in lists.values() for form in entries]
words, concept = [word for _, word in forms], np.array([k for k, _ in forms])
synonyms = [Counter(k for k, _ in entries) for entries in lists.values()]
weight = np.array([1 / count[k] for count, entries in zip(synonyms, lists.values()) for k, _ in entries], np.float32)
edges = np.cumsum([0] + [len(entries) for entries in lists.values()])
ldnd = np.zeros((len(lists), len(lists)))
for i in range(len(lists) - 1):
    own, rest = slice(edges[i], edges[i + 1]), slice(edges[i + 1], None)
    distance = cdist(words[own], words[rest], scorer=Levenshtein.normalized_distance, dtype=np.float32)
    rows, columns = np.nonzero(concept[own, None] == concept[None, rest])
    owner = np.searchsorted(edges[i + 1 :], columns + edges[i + 1], "right") - 1
    both, others = weight[own][rows] * weight[rest][columns], len(lists) - i - 1
    same, shared = np.bincount(owner, both * distance[rows, columns], others), np.bincount(owner, both, others)
    total = np.add.reduceat((weight[own] @ distance) * weight[rest], edges[i + 1 : -1] - edges[i + 1])
    cells = len(synonyms[i]) * np.array([len(count) for count in synonyms[i + 1 :]])
    with np.errstate(invalid="ignore", divide="ignore"):
        ldnd[i, i + 1 :] = same / shared / ((total - same) / (cells - shared))
print(json.dumps({"rapidfuzz": time.perf_counter() - start, "words": len(words), "first": [*list(lists)[:2], ldnd[0, 1]]}))
