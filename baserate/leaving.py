"""The last words of a run, where some of its work is not yet where it should be."""

import sys
from contextlib import suppress

from plain.console import Console
from sessions.router import Router

UNSAVED = "Your latest work is NOT saved ({cause})."
TRY_AGAIN = "Mend that, and press Enter to try again. To leave and LOSE that work, type q."
UNDELIVERED = (
    "Your answers are saved, but have not reached your class ({cause})."
    " They will go the next time that you run baserate."
)


def _wants_to_try_again(console: Console) -> bool:
    console.warn(TRY_AGAIN)
    line = console.read_line()
    return bool(line and line.strip().lower() != "q")


def finish(console: Console, router: Router, may_ask: bool) -> bool:
    """Whether all is saved. Only this process holds what is not, so it asks before it ends."""
    learner, courier = router.learner, router.courier
    may_ask = may_ask and bool(sys.stdin and sys.stdin.isatty())
    learner.finish()  # The disk may yet refuse the last answer.
    with suppress(OSError, KeyboardInterrupt):  # The terminal may have gone.
        while cause := learner.save():
            console.warn(UNSAVED.format(cause=cause))
            if not (may_ask and _wants_to_try_again(console)):
                break
            if not learner.save():
                console.warn("Your work is saved.")
    is_saved = not learner.save()
    if courier:
        courier.finish()
        if courier.failure and is_saved:
            with suppress(OSError):
                console.warn(UNDELIVERED.format(cause=courier.failure))
    return is_saved
