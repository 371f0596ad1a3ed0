import threading
from queue import SimpleQueue

from gridtui.engine.plan import Plan
from gridtui.viewing.background import Latest


def test_a_stale_result_is_never_delivered():
    posted, delivered, gate, stale = SimpleQueue(), [], threading.Event(), Plan()
    jobs = Latest(posted.put)
    jobs.start(lambda: gate.wait() and "old", delivered.append, stale)
    jobs.start(lambda: "new", delivered.append, Plan())
    posted.get(timeout=10)()
    gate.set()
    posted.get(timeout=10)()
    assert (delivered, stale.cancelled, jobs.busy) == (["new"], True, False)
