"""Stories with their numbers drawn, which several topics share."""

from collections.abc import Sequence

from msgspec import Struct

from course.problems.draw import Draw
from course.problems.inferences import Causes
from course.problems.problem import InLab
from course.problems.stories import ScreeningStory, SourcesStory, Trait, stories
from course.problems.terms import Worked
from labs.framework.inference import Wording

TENS = range(10, 100, 10)
FIVES = range(10, 95, 5)
RARE = (0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15)
COMMON = (10, 15, 20, 25, 30, 35, 40)
HITS = (60, 65, 70, 75, 80, 84, 85, 88, 90, 92, 94, 95)
ALARMS = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20)
SOURCE_RATES = (2, 4, 5, 8, 10, 12, 15, 20, 25, 30, 40)

CLINIC = stories().screening[0]  # Where the problem speaks of sensitivity and specificity.


def rate_sentence(draw: Draw, share: Worked, group: str, does: Trait) -> str:
    return draw.wording(
        (
            f"Of all {group}, {share:%} {does.plural}.",
            f"{share:%} of {group} {does.plural}.",
            f"Out of every 1,000 {group}, {share:in 1000} {does.plural}.",
        )
    )


class ToldScreening(Struct, frozen=True):
    story: ScreeningStory
    base: Worked
    hit: Worked
    specificity: Worked

    @property
    def alarm(self) -> Worked:
        return (1 - self.specificity).result

    @property
    def causes(self) -> Causes:
        words = self.story.wording(self.story.positive, self.story.negative)
        return Causes(words, (self.base, (1 - self.base).result), (self.hit, self.alarm))

    @property
    def lab(self) -> InLab:
        rates = {"prevalence": self.base, "sensitivity": self.hit, "specificity": self.specificity}
        return InLab("screening", {name: str(rate.value) for name, rate in rates.items()})

    @property
    def in_terms(self) -> str:
        return (
            f"A disease has a prevalence of {self.base:%}. A test for it has a sensitivity of"
            f" {self.hit:%} and a specificity of {self.specificity:%}."
        )

    @property
    def in_symbols(self) -> str:
        return (
            f"D is a disease and T is a positive test. P(D) = {self.base}, P(T | D) = {self.hit}"
            f" and P(T | not D) = {self.alarm}."
        )

    def in_words(self, draw: Draw) -> str:
        story, (cases, others) = self.story, self.story.groups
        last = draw.wording(((self.alarm, story.positive), (self.specificity, story.negative)))
        return " ".join(
            (
                story.setting,
                rate_sentence(draw, self.base, story.unit, story.condition),
                rate_sentence(draw, self.hit, cases, story.positive),
                rate_sentence(draw, last[0], others, last[1]),
            )
        )


def any_story(draw: Draw) -> ScreeningStory:
    return draw.wording(stories().screening)


def screening(draw: Draw, bases: Sequence[float], story: ScreeningStory = CLINIC) -> ToldScreening:
    base, hit = draw.chance("prevalence", bases), draw.chance("sensitivity", HITS)
    return ToldScreening(story, base, hit, draw.chance("specificity", [100 - n for n in ALARMS]))


class Sources(Struct, frozen=True):
    """Things that come from three places."""

    story: SourcesStory
    causes: Causes

    @property
    def shares(self) -> str:
        (a, b, c), (p, q, r) = self.story.sources, self.causes.priors
        return (
            f"Of all {self.story.unit}, {p:%} come from {a.name}, {q:%} from {b.name} and {r:%}"
            f" from {c.name}."
        )

    @property
    def rates(self) -> str:
        (a, b, c), (p, q, r) = self.story.sources, self.causes.likelihoods
        return (
            f"Of the {a.group}, {p:%} {self.story.seen.plural}. This rate is {q:%} for {b.name}"
            f" and {r:%} for {c.name}."
        )

    @property
    def facts(self) -> str:
        return f"{self.story.setting} {self.shares} {self.rates}"

    def came_from(self, seen: Trait, at: int) -> str:
        return (
            f"{self.story.one} {seen.singular}. What is the probability that it came from"
            f" {self.story.sources[at].name}?"
        )


def sources(draw: Draw) -> Sources:
    story = draw.one(stories().sources)  # Its places may be the options of a question.
    places, seen, unseen = story.sources, story.seen, story.unseen
    labels, groups = [each.label for each in places], [each.group for each in places]
    words = Wording(
        story.unit, labels, groups, seen.label, unseen.label, seen.plural, unseen.plural
    )
    priors = draw.give_each("prior", draw.shares(3))
    return Sources(story, Causes(words, priors, draw.chances("likelihood", SOURCE_RATES, 3)))


def one_of_three(draw: Draw) -> int:
    return int(draw.whole("asked", (1, 2, 3))) - 1


def two_way_table(draw: Draw, story: ScreeningStory) -> tuple[str, list[Worked]]:
    """Its counts are true positives, false negatives, false positives and true negatives."""
    tp, fn = (
        draw.whole("true_positives", range(30, 90)),
        draw.whole("false_negatives", range(5, 25)),
    )
    fp = draw.whole("false_positives", range(20, 120))
    tn = draw.whole("true_negatives", range(150, 400))
    rows = (
        f"| {story.unit} | {story.positive.label} | {story.negative.label} |",
        "|-|-:|-:|",
        f"| {story.condition.label} | {tp} | {fn} |",
        f"| {story.healthy.label} | {fp} | {tn} |",
    )
    return f"{story.setting}\n\n" + "\n".join(rows), [tp, fn, fp, tn]
