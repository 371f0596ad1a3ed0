"""`gridtui check`, with default settings, on every solution in the catalogue."""

import json
import subprocess
import time

from tests.benchmarks.measuring import ENVIRONMENT, GRIDTUI
from tests.checking.catalogue import QUICKLY_WRONG, RIGHT, SLOWLY_WRONG


def rows(folder, runs):
    yield "Solution", "Verdict", "Cells", "Seconds", "Slowest case", "As expected"
    for name, program in (QUICKLY_WRONG | SLOWLY_WRONG | RIGHT).items():
        call = [*GRIDTUI, "check", program.problem, program.write(folder), "--json"]
        started = time.perf_counter()
        report = json.loads(subprocess.run(call, capture_output=True, env=ENVIRONMENT).stdout)
        seconds, hint = time.perf_counter() - started, report.get("hint")
        size = [int(side) for side in (report.get("input") or "0").split("\n")[0].split()]
        hinted = program.hint in (hint or "") if program.hint else hint is None
        good = report["verdict"] in program.verdicts.split() and hinted
        verdict = "yes" if good else f"NO: seed {report['seed']}, hint {hint}"
        slowest = f"{report['seconds']:.2f}"
        yield name, report["verdict"], size[0] * size[-1] or "", f"{seconds:.1f}", slowest, verdict
