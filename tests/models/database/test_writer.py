import time
from functools import partial

import gevent
import pytest

from models.database.threads import OneAtATime
from models.school import the_school
from tests.support.waiting import until


def test_finishing_waits_for_the_writes_that_are_queued(school):
    writer = school.app.extensions["writer"]

    def rename(session, name):
        the_school(session).name = name

    writes = [gevent.spawn(writer.run, rename, f"School {n}") for n in range(20)]
    gevent.sleep(0)
    writer.finish()
    assert "School 19" in school.app.test_client().get("/").text
    gevent.joinall(writes, raise_error=True)


def test_finishing_waits_for_writes_that_have_no_thread_yet():
    threads, done = OneAtATime(), []
    callers = [gevent.spawn(threads.run, partial(done.append, number)) for number in range(20)]
    gevent.sleep(0)
    until(lambda: not threads._pool.task_queue.unfinished_tasks)  # while the event loop is busy
    threads.wait_until_idle(30)
    assert done == list(range(20))
    gevent.joinall(callers)
    threads.close()


def test_writes_go_one_at_a_time_in_order_and_each_caller_gets_its_own_result():
    threads, steps = OneAtATime(), []

    def work(number):
        steps.append(number)
        time.sleep(0.001)  # in which another thread would cut in
        steps.append(number)
        return 1 / (number - 5)

    callers = [gevent.spawn(threads.run, partial(work, number)) for number in range(6, 40)]
    gevent.joinall(callers)
    with pytest.raises(ZeroDivisionError):
        threads.run(partial(work, 5))
    threads.close()
    assert steps == [n for n in (*range(6, 40), 5) for _ in range(2)]
    assert [each.value for each in callers] == [1 / n for n in range(1, 35)]
