from types import SimpleNamespace

from gridtui.checking.judge import Judge, Submission, as_input


class PretendJudge(Judge):
    """With a limit of one second. Its program is a function from puzzles and a limit to a run."""

    def __init__(self, problem, behave, source=""):
        super().__init__(Submission(problem, command="pretend", seconds=1, megabytes=128))
        self.close()
        self.runner, self._behave = SimpleNamespace(source=source), behave

    def build(self, cancel):
        pass

    def run(self, case, cancel, seconds=None, *, stretch=1):
        given = as_input(case)
        expected = self.oracle.answer(given, cancel)
        return self._judged(given, expected, self._behave(*given.puzzles, limit=stretch))

    def run_each(self, puzzles, cancel, seconds=None):
        return (self.run(puzzle, cancel) for puzzle in puzzles)
