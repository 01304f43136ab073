import pytest

QUESTION = '# T\n## S\nWhat is 6 × 7?\n\n```number\nid = "s"\nanswer = 42\n```\n'


@pytest.mark.parametrize(
    "opening",
    [
        "### Respuesta",
        "#### Antwort",
        "# 答え",
        "Réponse\n-------",
        "<details><summary>?</summary>",
    ],
)
def test_what_is_set_apart_after_a_question_waits_for_the_answer(cli, own_course, opening):
    folder = own_course(one=f"{QUESTION}{opening}\n\nSix sevens.\n\n### Notes\nPrivate.\n")
    status, out, _ = cli(["course", "check", folder])
    assert (status, out.count("\n")) == (2, 1)
    assert "one.md:9: " in out
    before, after = cli(["lesson", "one", "--course", folder], "42\n")[1].split("Right.")
    assert "What is 6" in before
    assert "Six sevens" not in before + cli(["course", "handout", "one", "--course", folder])[1]
    assert "Six sevens" in after
    assert "Private" not in after


@pytest.mark.parametrize(
    "lesson",
    [
        '# T\n## S\nFirst.\n### Data\nSix sevens.\n```number\nid = "s"\nanswer = 42\n```\n',
        '# T\n## S\n```number\nid = "s"\nanswer = 42\n```\n### Question\nSix sevens.\n',
        "# T\n## S\nFirst.\n### An example\nSix sevens.\n",
    ],
)
def test_a_subheading_within_the_text_is_reported_but_still_shown(cli, own_course, lesson):
    folder = own_course(one=lesson)
    assert "make it **bold**" in cli(["course", "check", folder])[1]
    assert "Six sevens" in cli(["lesson", "one", "--course", folder])[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (r"So $P(A \mid B)$ is small.", "LaTeX"),
        ("Call it $p$.", "LaTeX"),
        ("$$p = 1/2$$", "LaTeX"),
        (r"So \(p\) is small.", "LaTeX"),
        (r"It is \frac{1}{2}.", "LaTeX"),
        ("```math\np^2\n```", "LaTeX"),
        ("![A tree](tree.png)", "An image"),
        ('<img src="tree.png">', "An image"),
        ("```mermaid\ngraph TD\n```", "An image"),
        ("H<sub>1</sub>", "HTML"),
        ("One<br>two", "HTML"),
        ("<!-- It is 42.", "not closed"),
        ("As Bayes said.[^1]", "footnote"),
        ("It is ~~99%~~ 17%.", "struck through"),
        ("**Answer:** 42", "Use ### Reveal"),
    ],
)
def test_markup_that_a_terminal_cannot_show_is_reported(cli, own_course, text, cause):
    folder = own_course(one=f"{QUESTION}{text}\n")
    (fault,) = cli(["course", "check", folder])[1].splitlines()
    assert "one.md:9: " in fault
    assert cause in fault
    assert "What is 6" in cli(["lesson", "one", "--course", folder])[1]


def test_ordinary_text_is_not_taken_for_markup(cli, own_course):
    text = r"""Win $5 or lose $10; $5-$10; US$3 and US$4; 5$ or 10$.
If a<b and c>d, E\[X\] is A \ B.
See <https://example.org>, about ~17%, 5![sic], `$x$` and `<br>`.

    \frac{1}{2}

```text
<b>bold</b>
```
"""
    assert cli(["course", "check", own_course(one=QUESTION + text)])[0] == 0


def test_titles_options_and_the_glossary_are_checked_too(cli, own_course):
    options = "options = [\n  'Half',\n  'Just $\\frac{1}{3}$',\n]"
    folder = own_course(one=f'# T\n## On $p$\n```predict\nid = "s"\n{options}\n```\n')
    (folder / "glossary.md").write_text("Terms\n\n![odds](odds.png)\n")
    out = cli(["course", "check", folder])[1]
    places = [line.split(": ")[0].removeprefix(f"{folder}/") for line in out.splitlines()]
    assert places == ["glossary.md:3", "one.md:2", "one.md:7"]
