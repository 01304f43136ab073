"""A lab: its result above, and its controls below, where they are always in sight."""

from markupsafe import Markup

from labs.framework.lab import Readout
from labs.framework.lab_session import LabSession
from web.controls import Panel
from web.elements import NOTHING, tag
from web.screen import Screen


def _readout(session: LabSession, readout: Readout, then: str) -> Markup:
    was = session.was(readout)
    working = tag("small", f" = {readout.working}{then}" if readout.working else "")
    value = tag("dd", tag("b", readout.shown), tag("small", f" (was {was})" if was else ""))
    return tag("div", tag("dt", readout.label, working), value)


def _headline(screen: Screen, session: LabSession) -> Markup:
    if not (readouts := session.headline):
        return NOTHING
    first = _readout(session, readouts[0], "")
    rest = [_readout(session, each, " =") for each in readouts[1:]]
    split = screen.show([readouts[0].split] if readouts[0].split else [])
    others = tag("dl", *rest, class_="keys", translate="no") if rest else NOTHING
    key = tag("dl", first, class_="key", translate="no", data_say=True)
    return key + tag("div", split, others, class_="minor")


def _result(screen: Screen, session: LabSession, panel: Panel) -> Markup:
    labels = session.view_labels
    shown, tabs = session.shown, screen.tabs(labels, session.view, session.look)
    view = tag(
        "div",
        screen.show(shown.blocks if shown else ()),
        role="tabpanel" if tabs else "group",
        aria_label=labels[session.view],
        aria_busy="true" if session.stale else None,
        data_say=bool(shown and shown.fault),
    )
    # Choices follow the question or the fault that they answer. A long view would hide them.
    asked = tag("div", panel.asked())
    above, below = (tag("div"), asked) if shown and shown.fault else (asked, NOTHING)
    return tag("div", tag("div", _headline(screen, session)), above, tabs, view, below, id="result")


def draw_bench(
    screen: Screen, session: LabSession, brief: Markup = NOTHING, remark: Markup = NOTHING
) -> Markup:
    screen.columns = 2
    if working := session.progress:
        bar = tag("progress", value=round(working.done, 2), aria_label="Working")
        remark = tag("p", bar, " ", working.doing)
    panel = Panel(screen, session)
    result, controls = _result(screen, session, panel), panel.draw()
    board = tag("div", tag("div", brief, class_="brief"), result, class_="pane")
    return tag(
        "div",
        board,
        tag("div", remark, class_="remark", data_say=not working),
        tag("section", controls, id="desk", aria_label="Inputs", hidden=not controls),
        class_="bench",
    )
