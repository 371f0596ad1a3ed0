"""One strategy's pseudocode, held against another's."""

from typing import NamedTuple

from gridtui.problems.shared.recording import Recording
from gridtui.viewing import narration


class ComparedLine(NamedTuple):
    text: str
    runs: bool = False
    differs: bool = False


def compared_code(recording: Recording, other: Recording, step: int | None) -> list[ComparedLine]:
    """The code at this step. With no step, that of the first phase in which the two differ."""
    if step is None:
        index = _first_difference(recording, other)
        lines = [(line.text, False) for line in recording.phases[index].pseudocode]
    else:
        phase, local = recording.moment(step)
        index = recording.phases.index(phase)
        is_running = step <= recording.steps
        lines = [(text, runs and is_running) for text, runs in narration.pseudocode(phase, local)]
    # The other side may be in another phase by now, so take its code for this one.
    counterpart = other.phases[min(index, len(other.phases) - 1)]
    shared = {line.text for line in counterpart.pseudocode}
    return [ComparedLine(text, runs=runs, differs=text not in shared) for text, runs in lines]


def _first_difference(recording: Recording, other: Recording) -> int:
    for index, (ours, theirs) in enumerate(zip(recording.phases, other.phases, strict=False)):
        if ours.pseudocode != theirs.pseudocode:
            return index
    return 0
