from contextlib import closing

import pytest

from gridtui.checking import judge
from gridtui.engine.plan import Cancelled, Plan
from gridtui.generating import generate
from gridtui.problems import PROBLEMS
from gridtui.problems.solution import Solution


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.name)
def test_an_abandoned_run_does_not_go_on_solving(problem, monkeypatch):
    plan, solved = Plan(), []

    def abandon_and_solve(*arguments, **options):
        plan.cancelled = True
        solved.append(Solution(*arguments, **options))
        return solved[-1]

    monkeypatch.setattr(judge, "Solution", abandon_and_solve)
    submission = judge.Submission(problem, command="echo 9")
    with closing(judge.Judge(submission)) as running:
        running.build(plan)
        with pytest.raises(Cancelled):
            running.run(generate(problem, "open", 100, 100, 0), plan)
    assert solved == []
