import re
import shlex
from html.parser import HTMLParser

import pytest
from scipy.stats import norm

from baserate.arguments import parse
from baserate.lab_flags import entries_of
from course.authoring.course_folder import Course
from labs.catalogue import load_lab

TRAP = "<script>x</script> & <img src=x>"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.classes, self.text, self.open = [], [], "", []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        assert not any(name.startswith("on") or name in ("src", "href") for name, _ in attributes)
        self.tags.append(tag)
        self.classes.append(dict(attributes).get("class"))
        if tag != "meta":
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.text += data


def test_a_handout_has_its_tree_and_table_and_keeps_its_answers_in_the_key(cli):
    sheet, key = (Page(cli(f"course handout screening --html {f}")[1]) for f in ("", "--answers"))
    assert ("table" in sheet.tags, "svg" in sheet.tags) == (True, True)
    assert sheet.classes.count("node blank") == 4  # The answer has two more blanks.
    assert sheet.classes.count("gap") == 4 + 2
    assert "16.6" not in sheet.text
    assert "198 flagged" in key.text
    assert ("line first" in key.classes, "line first" in sheet.classes) == (True, False)


def test_a_worksheet_has_the_axes_of_each_chart_but_nothing_on_them(cli):
    sheet, key = (Page(cli(f"course handout cutoff --html {f}")[1]) for f in ("", "--answers"))
    assert sheet.text.count("sketch the lab") == sheet.tags.count("svg") == 8
    assert "baserate lab cutoff --threshold 105 --view roc" in sheet.text
    assert "false alarms: 1 − specificity" in sheet.text
    assert ("AUC 0.921" in key.text, "AUC 0.921" in sheet.text) == (True, False)
    assert "sketch" not in cli("course handout cutoff")[1]  # Markdown has no charts.


@pytest.mark.parametrize("lesson", Course().order)
def test_every_handout_is_well_formed_and_needs_no_other_file(cli, lesson):
    for flag in ("", "--answers"):
        status, html, _ = cli(f"course handout {lesson} --html {flag}")
        assert (status, Page(html).open) == (0, [])
        assert not re.search(r"\{\{|url\((?!#)|```|\*\*", html)
        assert flag or not re.search('class="(line|patch|point|wash|bars) ', html)


@pytest.mark.parametrize("lesson", Course().order)
def test_a_worksheets_commands_are_short_and_open_the_steps_own_numbers(cli, course, lesson):
    commands = re.findall("Open the lab with `baserate (.*)`", cli(f"course handout {lesson}")[1])
    steps = [step for step in course.lesson(lesson).steps if step.shows_lab]
    for step, command in zip(steps, commands, strict=True):
        lab, (_, _, flags) = load_lab(step.lab), parse(shlex.split(command))
        assert lab.open(entries_of(lab, flags)) == lab.open(step.given), command
        assert len(command) < 250


def test_text_stays_text_in_any_locale(cli, own_course):
    lesson = f"""# {TRAP}
## {TRAP}
{TRAP} é ∩
```formula
{TRAP} = a over {TRAP}
```
```choice
id = "c"
options = [{{ text = "{TRAP}", right = true }}, "b"]
```
## Tree
```tree
id = "t"
lab = "screening"
given = {{ cases = "<i>bags" }}
answer = "ppv"
```
"""
    folder = own_course(one=lesson)
    page = Page(cli(["course", "handout", "one", "--html", "--ascii", "--course", folder])[1])
    assert not {"script", "img", "i"} & set(page.tags)
    assert page.text.count(TRAP) == 7
    assert ("é ∩" in page.text, "<i>bags" in page.text) == (True, True)


def test_the_formula_sheet_sets_fractions_and_powers(cli):
    page = Page(html := cli("formulas --html")[1])
    assert "quotient" in page.classes
    assert "p<sup>k</sup>" in html


def test_the_formula_sheet_has_the_whole_normal_table(cli):
    rows = re.findall(r"(?m)^(\d\.\d)((?: +\.\d{4}){10})$", cli("formulas")[1])
    assert [z for z, _ in rows] == [f"{tenths / 10}" for tenths in range(35)]
    for z, row in rows:
        true = norm.cdf([float(z) + hundredths / 100 for hundredths in range(10)])
        assert [*map(float, row.split())] == [*true.round(4)]
