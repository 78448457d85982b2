"""Times average linkage (SciPy), neighbour joining and the Mantel test (scikit-bio).

    python trees.py FILE SIZE TRIES      FILE: two square matrices of doubles, one after the other

Prints one JSON line: the best time of each, in seconds.
"""

import json
import sys
import timeit

import numpy as np
from scipy.cluster.hierarchy import linkage
from skbio import DistanceMatrix
from skbio.stats.distance import mantel
from skbio.tree import nj

size, tries = int(sys.argv[2]), int(sys.argv[3])
first, second = (DistanceMatrix(square) for square in np.fromfile(sys.argv[1]).reshape(2, size, size))
condensed = first.condensed_form()
work = {
    "linkage": lambda: linkage(condensed, "average"),
    "nj": lambda: nj(first),
    "mantel": lambda: mantel(first, second, permutations=999),
}
print(json.dumps({name: min(timeit.repeat(call, number=1, repeat=tries)) for name, call in work.items()}))
