"""Times a wide binary table from file to Steinhaus tree in NumPy and SciPy.

    python table.py TABLE      TABLE: CSV with a header; a name, then 1, 0, or -1 for unknown

Prints one JSON line: the best of three in seconds, start-up left out, and the cophenetic correlation.
"""

import json
import sys
import timeit

import numpy as np
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.spatial.distance import squareform


def file_to_tree():
    with open(sys.argv[1], encoding="utf-8") as lines:
        width = next(lines).count(",")
        table = np.loadtxt(lines, delimiter=",", usecols=range(1, width + 1))
    plus, minus = (table == 1).astype(float), (table == 0).astype(float)
    known = plus + minus
    opposed = plus @ minus.T
    opposed = squareform(opposed + opposed.T, checks=False)
    distances = 2 * opposed / (opposed + squareform(known @ known.T, checks=False))
    return cophenet(linkage(distances, "average"), distances)[0]


print(json.dumps({"scipy": min(timeit.repeat(file_to_tree, number=1, repeat=3)), "c": file_to_tree()}))
