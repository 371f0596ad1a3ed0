"""The user's own work, put aside while a lesson has the screen."""

from copy import copy

from gridtui.viewing.session import Session


class Aside:
    """Making one takes the user's program out of the session, without ending it."""

    def __init__(self, session: Session) -> None:
        self.workbook = session.workbook
        self.step = session.playback.step if session.recordings else None
        self._strategies = list(session.strategies)
        self._order = session.order
        self._viewport = copy(session.viewport)
        self._probe, self._verdict = session.probe, session.verdict
        self._hides_their_search = session.hides_their_search
        session.probe = session.verdict = None

    def bring_back(self, session: Session) -> None:
        session.watch(None)
        session.open(self.workbook)
        session.strategies, session.order = self._strategies, self._order
        session.viewport = self._viewport
        session.probe, session.verdict = self._probe, self._verdict
        session.hides_their_search = self._hides_their_search

    def close(self) -> None:
        if self._probe:
            self._probe.close()
