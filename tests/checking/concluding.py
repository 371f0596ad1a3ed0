from gridtui.checking.cases import DEFAULT_CASES
from gridtui.diagnosis.conclusion import add_hint, find_thoroughly
from gridtui.engine.cancelling import CancelToken


def check_with_hint(judge, effort=DEFAULT_CASES):
    found = find_thoroughly(judge, 1, CancelToken(), lambda *_: None, effort)
    add_hint(found, judge, CancelToken(), lambda *_: None)
    return found
