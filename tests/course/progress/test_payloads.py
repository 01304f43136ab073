import pytest

from classroom.lecture.poll import numbers
from classroom.submissions import encode_submission
from course.progress.log import decode
from course.progress.payloads import Answered
from course.progress.storage import Progress


def test_a_payload_is_written_as_format_1_has_it(tmp_path):
    Progress(tmp_path).add("answer", text="95%", data=Answered(0.95))
    (file,) = tmp_path.iterdir()
    assert file.read_text().endswith(',"kind":"answer","text":"95%","data":{"value":0.95},"v":1}\n')
    assert Progress(tmp_path).events[0].answered == Answered(0.95)


@pytest.mark.parametrize("value", ['"NaN"', "true", "[1]", '{"a":1}', "null", "1e300", "9" * 400])
def test_a_wrong_payload_spoils_only_itself_and_shares_nothing_private(value):
    data = f'{{"private":true,"account":7,"value":{value}}}'
    (event,) = decode(f'{{"time":1,"kind":"answer","text":"mine","data":{data}}}'.encode()).events
    assert numbers([event]) == []
    assert (event.settings, event.readouts, event.heading.account) == ({}, {}, "")
    assert b"mine" not in encode_submission("", "builtin", [event])


def test_a_number_too_large_for_a_float_is_no_readout():
    (run,) = decode(b'{"time":1,"kind":"run","data":{"a":%s}}' % (b"9" * 400)).events
    assert run.readouts == {}
