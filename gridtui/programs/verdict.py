"""What a judge can say of a run."""

from enum import StrEnum

from gridtui.translation import N_


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    RE = "RE"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    CE = "CE"


VERDICTS = {
    Verdict.AC: N_("accepted"),
    Verdict.WA: N_("wrong answer"),
    Verdict.RE: N_("runtime error"),
    Verdict.TLE: N_("time limit exceeded"),
    Verdict.MLE: N_("memory limit exceeded"),
    Verdict.OLE: N_("output limit exceeded"),
    Verdict.CE: N_("compile error"),
}
OUT_OF_RESOURCES = (Verdict.TLE, Verdict.MLE)
