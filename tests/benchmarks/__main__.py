"""python -m tests.benchmarks [solving] [app] [shapes] [checking] [release] [watching], on Linux"""

import argparse
import tempfile
from importlib import import_module
from pathlib import Path

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=["solving", "app"])
parser.add_argument("--runs", type=int, default=7, help="how many runs each median is taken over")
arguments = parser.parse_args()

with tempfile.TemporaryDirectory() as folder:
    for part in arguments.parts:
        table = import_module(f"tests.benchmarks.{part}").rows(Path(folder), arguments.runs)
        for number, cells in enumerate(table):
            print("|", " | ".join(map(str, cells)), "|", flush=True)
            if number == 0:
                print("|---" * len(cells) + "|")
        print()
