"""One name, one meaning."""

import re
from collections import Counter

from bench.server import PACKAGES, ROOT


def test_no_two_classes_have_one_name():
    files = (path for name in {*PACKAGES} - {"bench"} for path in (ROOT / name).rglob("*.py"))
    names = Counter(
        name for path in files for name in re.findall(r"(?m)^class ([A-Z]\w*)", path.read_text())
    )
    assert len(names) > 400
    assert [name for name, count in names.items() if count > 1] == []
