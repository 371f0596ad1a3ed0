"""What is worth saying beside a verdict, whatever its cause."""

from gridtui.checking.judge import OUT_OF_RESOURCES, Attempt
from gridtui.programs.processes import Limits
from gridtui.translation import Message

_CLOSE_SHARE = 0.5  # of a limit: machines differ by a factor of two

PRINTS_TOO = Message("It also prints extra lines, set aside here. Remove them before you submit.")
PRINTS_COST = Message("Printing takes time and memory too, so check again without the extra lines.")
ONLY_PRINTS = Message(
    "The extra lines are the only fault found: with them set aside, no answer was wrong."
)
KINDER_GRIDS = Message(
    "The judge's own grids may be kinder than ours, so it might still accept this."
)
_WHITE_SPACE = Message("The answer is right; its spaces or line breaks are not.")


def on_a_pass(seconds: float, megabytes: float, limits: Limits) -> list[Message]:
    remarks = []
    if (share := seconds / limits.seconds) >= _CLOSE_SHARE:
        remarks.append(
            Message(
                "It came close to the time limit: its slowest run took {share:.0%} of it.",
                share=share,
            )
        )
    if (share := megabytes / limits.megabytes) >= _CLOSE_SHARE:
        remarks.append(
            Message(
                "It came close to the memory limit: one run took {share:.0%} of it.", share=share
            )
        )
    return remarks


def on_a_time_out(longer_run: Attempt, limits: Limits, stretch: float) -> Message:
    """`longer_run` was given `stretch` times the limit."""
    if longer_run.verdict == "TLE":
        return Message(
            "It was still running when given {times:.1f} times the limit.", times=stretch
        )
    times = longer_run.seconds / limits.seconds
    if longer_run.verdict in (*OUT_OF_RESOURCES, "OLE", "RE"):
        return Message(
            "Given longer, it was still unfinished at {times:.2f} times the limit.", times=times
        )
    return Message(
        "Given longer, it took {seconds:.2f} s, which is {times:.2f} times the limit.",
        seconds=longer_run.seconds,
        times=times,
    )


def on_an_endless_run(run: Attempt) -> Message:
    size = f"{run.puzzle.grid.rows}×{run.puzzle.grid.columns}"
    return Message(
        "It does not end: even on a {size} grid, it was still running after {seconds:.0f} s.",
        size=size,
        seconds=run.seconds,
    )


def on_an_output(failure: Attempt) -> list[Message]:
    if failure.verdict == "WA" and failure.output.split() == failure.expected.split():
        return [_WHITE_SPACE]
    return []
