import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from display.descriptions import describe
from labs.catalogue import LABS, load_lab
from labs.framework.lab_session import LabSession
from work.budget import SlowJob, try_inline
from work.executor import Background
from work.reporting import report

HEAVY = {
    "bayes": {"likelihood": [["0.123", "0.456", "0.789"]], "times": "10000"},
    "hospitals": {"large": "10000", "p_boy": "51%"},
    "distributions": {"family": "normal", "size": "5000000"},
}


def session_of(name, entries):
    lab = load_lab(name)
    return LabSession(lab, lab.open(entries))


@pytest.mark.parametrize("name", HEAVY)
def test_heavy_inputs_are_not_worked_out_inline(name):
    assert not session_of(name, HEAVY[name]).catch_up()


@pytest.mark.parametrize("name", LABS)
def test_every_job_and_its_result_can_be_pickled(name):
    session = session_of(name, {})
    for view in session.views:
        session.look(view)
        result = pickle.loads(pickle.dumps(SlowJob(session.job)))()
        assert describe(pickle.loads(pickle.dumps(result)).blocks) == describe(
            session.wait().blocks
        )


def test_a_job_runs_in_another_process_and_a_stale_result_is_dropped():
    session = session_of("screening", {})
    job = session.job
    with ProcessPoolExecutor(1, get_context("spawn")) as executor:
        result = executor.submit(SlowJob(job)).result()
    session.receive(job, result)
    assert (session.stale, session.headline[0].shown) == (False, "16.6%")
    session.put(session.controls[0], 1)
    session.receive(job, result)
    assert session.stale


def endless():
    while True:
        report("Counting", 0.5)


def test_work_that_reports_is_stopped_by_its_budget_or_by_cancelling():
    assert try_inline(endless) is None
    job = SlowJob(endless)
    future = Background().submit(job)
    job.cancelled = True
    assert (future.result(10), job.doing, job.done) == (None, "Counting", 0.5)
