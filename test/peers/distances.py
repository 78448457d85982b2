"""Distances, trees and tests from SciPy, scikit-bio and RapidFuzz. What none of them has is written out in NumPy."""
import io
import json
import sys
from collections import Counter
from itertools import combinations

import numpy as np
import rapidfuzz
import scipy
import skbio
from rapidfuzz.distance import Levenshtein
from scipy.cluster import hierarchy
from scipy.spatial import distance as spatial
from skbio.stats.distance import mantel
from skbio.stats.ordination import pcoa

given = json.load(sys.stdin)
random = np.random.default_rng(1)


def matrices():
    first, second = (skbio.DistanceMatrix(given[name], given["labels"]) for name in ("first", "second"))
    pairs = first.condensed_form()
    linkages = {}
    for method in ("single", "complete", "average", "weighted", "ward"):
        correlation, heights = hierarchy.cophenet(hierarchy.linkage(pairs, method), pairs)
        linkages[method] = {"correlation": correlation, "heights": heights}
    r, p, _ = mantel(first, second, permutations=99_999, alternative="greater", seed=1)
    d, size = first.data, len(first.ids)
    residuals = [[] for _ in range(size)]
    for a, b, c, e in combinations(range(size), 4):
        _, middle, most = sorted([d[a, b] + d[c, e], d[a, c] + d[b, e], d[a, e] + d[b, c]])
        for row in (a, b, c, e):
            residuals[row].append(((most - middle) / pairs.mean()) ** 2)
    return {
        "linkages": linkages,
        "mantel": {"r": r, "p": p},
        "scaling": np.abs(pcoa(first).samples.values[:, :2]).ravel(),
        "qResiduals": np.mean(residuals, 1),
        "matrixFiles": {form: first.write(io.StringIO(), form).getvalue() for form in ("lsmat", "phylip_dm")},
    }


def steinhaus(x, y):
    apart = spatial.cityblock(x, y)
    return 2 * apart / (apart + np.abs(x).sum() + np.abs(y).sum())


def rarities(rows):
    """Each cell's signed weight; NaN unless it is + or -."""
    plus, minus = rows == 1, rows == 0
    share = (plus.sum(0) + 0.5) / ((plus | minus).sum(0) + 1)
    return np.where(plus, -np.log(share), np.where(minus, np.log(1 - share), np.nan))


def where_both(rows, measure):
    return [measure(x[both], y[both]) for x, y in combinations(rows, 2) for both in [~np.isnan(x + y)]]


def table_distances(rows):
    defined, width = np.where(rows == 0.5, np.nan, rows), rows.shape[1]
    return {
        "hamming": where_both(defined, spatial.hamming),
        "jaccard": where_both(defined, spatial.jaccard),
        "taxicab": where_both(rows, lambda x, y: spatial.cityblock(x, y) * width / len(x)),
        "muljacic": where_both(rows, lambda x, y: np.maximum(np.minimum(x, 1 - y), np.minimum(1 - x, y)).mean() * width),
        "steinhaus": where_both(rows - 0.5, steinhaus),
        "rarity": where_both(rarities(rows), steinhaus),
    }


def clades(pairs):
    """A branch of no length is only the way that a tie was broken, and makes no clade."""
    _, nodes = hierarchy.to_tree(hierarchy.linkage(pairs, "average"), rd=True)
    below = [child for node in nodes if node.left for child in (node.left, node.right) if child.dist < node.dist - 1e-9]
    return [",".join(map(str, sorted(child.pre_order()))) for child in below if not child.is_leaf()]


def support(rows, replicates=10_000):
    size, width = rows.shape
    weights = rarities(rows)
    x, y = (weights[side] for side in np.triu_indices(size, 1))
    apart, around = np.nan_to_num(np.abs(x - y)), np.nan_to_num(np.abs(x) + np.abs(y))
    tree = lambda columns: clades(2 * apart[:, columns].sum(1) / (apart + around)[:, columns].sum(1))

    def six_columns():
        columns = np.arange(width)
        columns[random.choice(width, 6, replace=False)] = random.choice(width, 6, replace=False)
        return columns

    draws = {"bootstrap": lambda: random.integers(width, size=width), "sixColumns": six_columns}
    counts = {name: Counter(c for _ in range(replicates) for c in tree(draw())) for name, draw in draws.items()}
    return {name: {c: count[c] / replicates for c in tree(np.arange(width))} for name, count in counts.items()}


def possible_languages(rows, needs, families, count=1_000_000):
    """Ceolin et al. (2021), with the Jaccard distance."""
    groups = [rows[np.array(families) == name] for name in dict.fromkeys(families)]
    plus, defined = (np.array([test(group).sum(0) for group in groups]) for test in (lambda g: g == 1, lambda g: g != 0.5))
    speaking = (defined > 0).sum(0)
    rates = np.where(speaking, (plus / np.maximum(defined, 1)).sum(0) / np.maximum(speaking, 1), 0.5)
    drawn = np.empty((len(needs), count), np.int8)
    for k, need in enumerate(needs):
        drawn[k] = 2 * (random.random(count) < rates[k])
        if need:
            drawn[k][drawn[need["column"]] != 2 * need["value"]] = 1
    x, y = drawn[:, ::2], drawn[:, 1::2]
    opposed = (np.abs(x - y) == 2).sum(0)
    null = opposed / (opposed + (x + y == 4).sum(0))
    pairs = {}
    for (i, one), (j, other) in combinations(enumerate(groups), 2):
        cross = [table_distances(np.array([a, b]))["jaccard"][0] for a in one for b in other]
        pairs[f"{i},{j}"] = {"value": np.median(cross), "p": np.mean(null <= np.median(cross) + 1e-9)}
    return {"median": np.median(null), "quantile5": np.quantile(null, 0.05), "pairs": pairs}


def tables():
    table = given["table"]
    rows, with_gaps = (np.array(table[name], float) for name in ("rows", "withGaps"))
    return {
        "tableDistances": table_distances(with_gaps),
        "support": support(rows),
        "pivotClasses": np.diff([*(2 * scipy.stats.norm.cdf(range(4)) - 1), 1]),
        "possibleLanguages": possible_languages(rows, table["needs"], table["families"]),
    }


# ASJPcode's symbols, for the segments that have another (Brown et al. 2008).
CLASSES = {"pʰ": "p", "ɸ": "p", "tʰ": "t", "ʈ": "t", "kʷ": "k", "ɾ": "r", "aː": "a", "ɪ": "i", "ʃ": "S"}


def word_table(one, other, sounds):
    """By a concept of each language, the mean distance of their words; NaN at a gap."""
    read = lambda form: [CLASSES.get(s, s) if sounds == "classes" else s for s in form["segments"]]
    between = lambda xs, ys: np.mean([Levenshtein.normalized_distance(read(x), read(y)) for x in xs for y in ys])
    return np.array([[between(xs, ys) if xs and ys else np.nan for ys in other] for xs in one])


def ldn_and_divisor(table):
    return np.nanmean(np.diag(table)), np.nanmean(table[~np.eye(len(table), dtype=bool)])


def word_distances(languages):
    found = {"cognates": []}
    for one, other in combinations(languages, 2):
        shared = [bool({x["set"] for x in xs} & {y["set"] for y in ys}) for xs, ys in zip(one, other) if xs and ys]
        found["cognates"].append(-np.log(max(sum(shared), 0.5) / len(shared)))
        for sounds in ("segments", "classes"):
            ldn, divisor = ldn_and_divisor(word_table(one, other, sounds))
            found.setdefault(f"ldn {sounds}", []).append(ldn)
            found.setdefault(f"ldnd {sounds}", []).append(ldn / divisor)
    return found


def shuffled_concepts(one, other, shuffles=50_000):
    """Kessler's (2001) test, within bands of at least 15 concepts whose words are of like length."""
    table = word_table(one, other, "classes")
    ldn, divisor = ldn_and_divisor(table)
    shared = np.flatnonzero(~np.isnan(np.diag(table)))
    lengths = [[np.mean([len(form["segments"]) for form in side[c]]) for c in shared] for side in (one, other)]
    ordered = shared[np.argsort(max(lengths, key=np.var), kind="stable")]
    edges = np.floor(np.linspace(0, len(shared), len(shared) // 15 + 1) + 0.5).astype(int)
    bands = np.split(ordered, edges[1:-1])
    null = sum(table[band, random.permuted(np.tile(band, (shuffles, 1)), axis=1)].sum(1) for band in bands) / len(shared)
    return {"value": ldn / divisor, "p": np.mean(null <= ldn + 1e-9)}


def words():
    languages = given["words"]
    own = [[[form for form in forms if not form.get("loan")] for forms in cells] for cells in languages]
    pairs = combinations(enumerate(languages), 2)
    return {
        "wordDistances": {"in": word_distances(languages), "out": word_distances(own)},
        "shuffledConcepts": {f"{i},{j}": shuffled_concepts(one, other) for (i, one), (j, other) in pairs},
    }


versions = {package.__name__: package.__version__ for package in (np, scipy, skbio, rapidfuzz)}
print(json.dumps({"versions": versions, **matrices(), **tables(), **words()}, default=np.ndarray.tolist))
