import threading
from queue import SimpleQueue

from gridtui.engine.plan import Plan
from gridtui.viewing.background import Latest


def test_a_result_that_was_on_its_way_is_not_delivered_after_a_newer_job_starts():
    posted, delivered, stale = SimpleQueue(), [], Plan()
    jobs = Latest(posted.put)
    jobs.start(lambda: "old", delivered.append, stale)
    deliver_old = posted.get(timeout=10)
    jobs.start(lambda: "new", delivered.append, Plan())
    deliver_old()
    posted.get(timeout=10)()
    assert (delivered, stale.cancelled, jobs.busy) == (["new"], True, False)


def test_jobs_that_come_during_a_slow_one_are_dropped_but_for_the_last():
    posted, ran, delivered = SimpleQueue(), [], []
    started, gate = threading.Event(), threading.Event()
    jobs = Latest(posted.put)
    jobs.start(lambda: started.set() or gate.wait(), delivered.append, Plan())
    assert started.wait(10)
    threads = threading.active_count()
    for number in range(50):
        jobs.start(lambda number=number: ran.append(number) or number, delivered.append, Plan())
    assert threading.active_count() <= threads
    gate.set()
    while not delivered:
        posted.get(timeout=10)()
    assert ran == delivered == [49]
