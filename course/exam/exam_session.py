"""From the cover of a mock exam, through its questions, to its marks."""

import math
import os
import time
from collections.abc import Callable, Sequence
from functools import partial

from course.authoring.prose import render
from course.exam import marking
from course.exam.choosing import Ways, Wishes
from course.exam.exam_question import ExamQuestion
from course.exam.paper import (
    MINUTES_EACH,
    QUESTIONS,
    ExamItem,
    Paper,
    begin,
    latest_paper,
    set_paper,
)
from course.lessons.exercise import Exercise
from course.places import Place
from course.practice.mastery import topics_met
from course.practice.pages import ForkPage, ReadingPage
from course.practice.revising import Revising
from course.progress.learner import Learner
from display.actions import Action
from display.blocks import Words

COVER = """Questions: **{0.questions}**. Minutes: **{0.minutes}**. Topics: {0.in_words}.

- There are no hints, and nothing is marked until you hand the paper in.
- You can skip and go back. What is chosen or typed when you move on counts.
- Give a fraction, a calculation, or at least three significant figures.
- Use a calculator. The normal table is in the help.
- If a later part uses your wrong answer, it can still earn its mark.
- If a question gives too few facts, say that it cannot be determined.
- If you leave, the clock stops and your answers are kept.
"""
GRACE = 5  # Seconds for what was typed in time to arrive over a slow link.


class Exam(Revising):
    name = "Mock exam"
    offers_lab = False

    def __init__(
        self,
        learner: Learner,
        questions: int | None = None,
        minutes: int | None = None,
        seed: int | None = None,
        clock: Callable[[], float] = time.monotonic,
        topics: Sequence[str] = (),
    ) -> None:
        super().__init__(learner)
        self._clock, self._index, self._minutes_noted = clock, 0, 0
        self.paper: Paper | None = None
        self._started: float | None = None  # By the clock, had it never stopped. None: stopped.
        bank = learner.course.bank
        self._earlier = earlier = latest_paper(learner.practice)
        self._seed = int.from_bytes(os.urandom(2)) if seed is None else seed
        if earlier and seed is None:  # A seed sets one paper for everyone, whatever they sat last.
            topics = topics or [name for name in earlier.setting.topics if name in bank.topics]
            if not questions and not minutes:
                questions, minutes = len(earlier.setting.problems), earlier.setting.minutes
        questions = questions or QUESTIONS
        minutes = minutes or MINUTES_EACH * questions
        self.wishes = Wishes(list(bank.topics), bank.named(topics), questions, minutes, self._show)
        self._show(None)

    def _show(self, page: Exercise | None) -> None:
        self.page = page or self._cover()

    def _cover(self) -> ForkPage:
        earlier, wishes = self._earlier, self.wishes
        ways: Ways = {}
        start = "Start the exam"
        if earlier and not earlier.handed_in:
            left = math.ceil(earlier.setting.minutes - earlier.seconds_used / 60)
            ways[f"Go on with my unfinished exam ({left} min left)"] = partial(self._sit, earlier)
            start = "Give that one up, and start this new exam"
        ways[start] = self._start
        ways["Choose the topics"] = lambda: wishes.choose_topics(topics_met(self.learner))
        ways["Choose the length"] = wishes.choose_length
        if earlier and earlier.handed_in:
            ways["See the marks of my last exam"] = partial(self._review, earlier)
        return ForkPage(f"Paper {self._seed}", render(COVER.format(wishes)), ways, at=0)

    def _start(self) -> None:
        wishes = self.wishes
        setting = set_paper(
            self.learner.course.bank, wishes.topics, wishes.questions, wishes.minutes, self._seed
        )
        self._sit(begin(self.learner.practice, setting))

    @property
    def bookmark(self) -> str:
        return str(self._index) if self.paper else ""

    def return_to(self, bookmark: str) -> None:
        paper = latest_paper(self.learner.practice)
        if paper and paper.handed_in:
            self._review(paper)
            self._turn_to(min(int(bookmark), len(self._missed)))
        elif paper:
            self._sit(paper)

    # The clock

    @property
    def _seconds_left(self) -> float:
        assert self.paper and self._started is not None
        return max(60 * self.paper.setting.minutes - (self._clock() - self._started), 0)

    def _in_time(self) -> bool:
        paper, started = self.paper, self._started
        if not paper or started is None:
            return False
        return self._clock() - started < 60 * paper.setting.minutes + GRACE

    @property
    def _sitting(self) -> Paper | None:
        return self.paper if self._started is not None else None

    @property
    def _minutes_left(self) -> int:
        return math.ceil(self._seconds_left / 60)

    @property
    def news_in(self) -> float | None:
        """Until the minutes on show change."""
        return (self._seconds_left % 60 or 60) if self._sitting else None

    def has_news(self) -> bool:
        return bool(self._sitting) and self._minutes_left != self._minutes_noted

    def leave(self) -> None:
        super().leave()  # If the time is up, what is half typed still counts.
        self.catch_up()

    def catch_up(self) -> None:
        if paper := self._sitting:
            self._minutes_noted = self._minutes_left
            paper.note(self._index, 60 * paper.setting.minutes - self._seconds_left)
            if not self._seconds_left:
                self._hand_in(paper)

    # Sitting

    def _sit(self, paper: Paper) -> None:
        self.paper, self._started = paper, self._clock() - paper.seconds_used
        self._turn_to(paper.left_at)

    def _turn_to(self, index: int) -> None:
        assert self.paper
        if self._sitting and isinstance(self.page, ExamQuestion):
            self.page.item.enter_what_is_typed()
        paper, self._index = self.paper, index
        if not self._sitting:
            self.page = self._marked_page(paper)
        elif index == len(paper.items):
            self.page = self._last_page(paper)
        else:
            self.page = ExamQuestion(paper, paper.items[index], self._take, self._in_time)
        self.catch_up()

    def _take(self, item: ExamItem, entry: str) -> None:
        if self._sitting and self._seconds_left:
            item.enter(entry)
        else:
            self.page.leave()  # Entered too late, but it may have been typed in time.
        self._turn_to(self._index + 1)

    def _last_page(self, paper: Paper) -> ForkPage:
        blank = [at for at, item in enumerate(paper.items) if not item.answer]
        ways = {"Check my answers from the start": partial(self._turn_to, 0)}
        said = "You have answered every question."
        if blank:
            said = f"Not answered: {', '.join(paper.items[at].label for at in blank)}."
            ways["Go to the first one that is not answered"] = partial(self._turn_to, blank[0])
        if unread := [item.label for item in paper.items if item.unreadable]:
            said += f" What you typed for {', '.join(unread)} cannot be read as an answer."
        finish: Callable[[], None] = partial(self._hand_in, paper)
        return ForkPage("End of the paper", [Words(said)], {"Hand in the paper": finish, **ways})

    def _hand_in(self, paper: Paper) -> None:
        paper.note(self._index, 60 * paper.setting.minutes - self._seconds_left)
        marking.hand_in(paper)
        self._review(paper)

    # After the marking. The summary is page 0, and then each mistake has a page.

    def _review(self, paper: Paper) -> None:
        self.paper, self._started, self._missed = paper, None, marking.to_explain(paper)
        self._turn_to(0)

    def _marked_page(self, paper: Paper) -> ReadingPage:
        if not self._index:
            title = f"Paper {paper.setting.seed}, marked"
            return ReadingPage(title, marking.summary(paper, self.taught_at))
        item = self._missed[self._index - 1]
        return ReadingPage(f"Question {item.label}", marking.explanation(paper, item))

    @property
    def _own_status(self) -> str:
        if self._sitting:
            return f"{self._minutes_left} min left"
        return f"mistake {self._index} of {len(self._missed)}" if self._index else ""

    @property
    def can_go_back(self) -> bool:
        return self._index > 0

    def back(self) -> None:
        self._turn_to(self._index - 1)

    def forward(self) -> Place | None:
        if self._sitting or self._index < len(self._missed):
            self._turn_to(self._index + 1)
            return None
        topics = [item.id.topic for item in self._missed]
        return Place("practice", topics=topics) if topics else Place("home")

    def _review_actions(self) -> list[Action]:
        if self._index < len(self._missed):
            label = "next mistake" if self._index else "mistakes"
        else:
            label = "practise these" if self._missed else "home"
        actions = [Action("onward", label, self.forward), Action("next", label, self.forward, True)]
        if self._index:
            missed = self._missed[self._index - 1]
            actions.append(Action("lesson", "lesson", partial(self.revise, missed.id)))
        return actions

    def _own_actions(self) -> list[Action]:
        if not self.paper:
            return self.page.actions()
        if not self._sitting:
            actions = self._review_actions()
        else:
            actions = (
                [] if isinstance(self.page, ForkPage) else [Action("next", "next", self.forward)]
            )
        return [*actions, Action("previous", "previous", self.back)] if self._index else actions
