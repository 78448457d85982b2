"""5,000 possible languages under a table's implications, and the Jaccard distances of 200,000 pairs of them."""
import json
import sys
import time

import numpy as np

LANGUAGES, OFFSETS = 5000, 40


def holds(condition, values):
    if "column" in condition:
        return values[condition["column"]] == round(2 * condition["value"])
    if "not" in condition:
        return ~holds(condition["not"], values)
    join, parts = (np.logical_or, condition["any"]) if "any" in condition else (np.logical_and, condition["all"])
    return join.reduce([holds(part, values) for part in parts])


def null(table, families, order):
    plus, defined = (np.array([cells[rows].sum(0) for rows in families]) for cells in (table == 1, table != 0.5))
    rates = (plus / np.maximum(defined, 1)).sum(0) / (defined > 0).sum(0)
    random = np.random.default_rng(1)
    values = np.ones((table.shape[1], LANGUAGES), np.int8)
    for step in order:
        drawn = 2 * (random.random(LANGUAGES) < rates[step["column"]])
        values[step["column"]] = np.where(holds(step["condition"], values), drawn, 1) if "condition" in step else drawn
    plus, minus = values == 2, values == 0
    distances = []
    for offset in range(1, OFFSETS + 1):
        other_plus, other_minus = np.roll(plus, offset, 1), np.roll(minus, offset, 1)
        opposed = (plus & other_minus | minus & other_plus).sum(0)
        distances.append(opposed / (opposed + (plus & other_plus).sum(0)))
    return np.quantile(np.sort(np.concatenate(distances)), [0.5, 0.05])


job = json.load(open(sys.argv[1]))
times = []
for _ in range(3):
    start = time.process_time()
    median, quantile5 = null(np.array(job["rows"]), job["families"], job["order"])
    times.append(time.process_time() - start)
print(json.dumps({"numpy": min(times), "median": median, "quantile5": quantile5}))
