"""Work out one reading of a sum, or of odds."""

from dataclasses import dataclass

from notation.terms import NOT_A_NUMBER, Fork, Route, Term, Unreadable, combine, factorial

_PER = {"%": 100, "‰": 1000}


def _operand(term: Term) -> Term:
    return term.bracketed() if set(term.text) & set("+-*/") else term


@dataclass
class Parser:
    tokens: list[Term | str]
    route: Route
    at: int = 0

    def _peek(self) -> Term | str | None:
        return self.tokens[self.at] if self.at < len(self.tokens) else None

    def _take(self, *signs: str) -> str | None:
        if (sign := self._peek()) not in signs:
            return None
        self.at += 1
        return str(sign)

    def entry(self, as_probability: bool) -> Term:
        term = self._quotient()
        if sign := self._take(":", "to"):
            term = self._odds(term, sign, as_probability)
        if self._peek() is not None:
            raise Unreadable(NOT_A_NUMBER)
        return term

    def _odds(self, wins: Term, sign: str, as_probability: bool) -> Term:
        losses = self._quotient()
        if min(wins.value, losses.value) < 0:
            raise Unreadable("{entry} has negative odds.")
        ends_of_range = losses.share or wins.value < losses.value < 1
        if sign == "to" and ends_of_range:
            raise Unreadable(
                "Is {entry} a range, or odds? For a range, give one value from it. "
                f"For odds, write {wins.text}:{losses.text}."
            )
        if self._take("against"):
            wins, losses = losses, wins
        below = wins.value + losses.value if as_probability else losses.value
        return Term(wins.value / below, f"{wins.text}:{losses.text}")

    def _quotient(self) -> Term:
        """As when it is spoken, "2 in 3 + 5" divides by the whole sum."""
        term = self._sum()
        if self._take("in", "of"):
            term = combine(_operand(term), "/", _operand(self._sum()))
        return term

    def _sum(self) -> Term:
        term = self._product()
        while sign := self._take("+", "-"):
            term = combine(term, sign, self._product())
        return term

    def _product(self) -> Term:
        term = self._factor()
        while True:
            if self._take("*") or self._implied() or self._take_share_of(term):
                term = combine(term, "*", self._factor())
            elif self._take("/"):
                term = combine(term, "/", self._divisor())
            elif self._take("÷"):
                term = combine(term, "/", self._fraction())
            elif self._peek() in ("in", "of") and self.route.takes(Fork.CLOSE_IN):
                term = self._close_in(term)
            else:
                return term

    def _close_in(self, term: Term) -> Term:
        self._take("in", "of")
        return combine(term, "/", self._factor()).bracketed()

    def _implied(self) -> bool:
        """Whether a product has no sign here, as in 2(3), (2)3 and 2!3!."""
        after_closing = self.tokens[self.at - 1] in (")", "!")
        return self._peek() == "(" or (after_closing and isinstance(self._peek(), Term))

    def _take_share_of(self, term: Term) -> bool:
        """The "of" multiplies in 1/2 of 200, and divides in 5 of 200."""
        if self._peek() != "of":
            return False
        share = term.share or (0 < term.value < 1 and not self.route.takes(Fork.OF_DIVIDES))
        return share and bool(self._take("of"))

    def _fraction(self) -> Term:
        """All of the 3/4 in 1/2 ÷ 3/4."""
        term = self._divisor()
        while self._take("/"):
            term = combine(term, "/", self._divisor()).bracketed()
        return term

    def _divisor(self) -> Term:
        term = self._factor()
        if self._peek() == "in" and self.route.takes(Fork.CLOSE_IN):
            term = self._close_in(term)
        while self._implied() or (term.share and self._peek() == "of"):
            if not self.route.takes(Fork.PRODUCT_BELOW):
                break
            self._take("of")
            term = combine(term, "*", self._factor()).bracketed()
        return term

    def _factor(self) -> Term:
        if sign := self._take("-", "+"):
            term = self._factor()
            return Term(-term.value if sign == "-" else term.value, sign + term.text, term.share)
        term = self._atom()
        if sign := self._take("C", "P"):
            term = combine(term, sign, self._atom())
        if self._take("!"):
            term = factorial(term)
        if sign := self._take(*_PER):
            term = Term(term.value / _PER[sign], term.text + sign, share=True)
        if self._take("^"):
            term = combine(term, "^", self._factor())._replace(share=term.share)
        return term

    def _atom(self) -> Term:
        if self._take("("):
            term = self._quotient()
            if not self._take(")"):
                unclosed = "{entry} has a bracket that is not closed."
                raise Unreadable(NOT_A_NUMBER if self._peek() else unclosed)
            return term.bracketed()
        if not isinstance(token := self._peek(), Term):
            raise Unreadable(NOT_A_NUMBER)
        self.at += 1
        return token
