"""corpus.py FILE: the time to turn a Leipzig file into lines of a-z."""

import json
import re
import sys
import tempfile
import time

from unidecode import unidecode

other = re.compile("[^a-z]+")
start = time.perf_counter()
with open(sys.argv[1], encoding="utf-8") as source, tempfile.TemporaryFile("w") as out:
    for line in source:
        out.write(other.sub("", unidecode(line.partition("\t")[2]).lower()) + "\n")
print(json.dumps({"seconds": time.perf_counter() - start}))
