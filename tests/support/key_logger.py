"""A stock Textual app on our driver, which writes each key and paste to the file that it is given.

Run it with `python -m tests.support.key_logger FILE [--ascii]`.
"""

import json
import os
import sys
from pathlib import Path

from textual.app import App
from textual.widgets import Static

from tui.terminal import driver_for
from tui.terminal.kind import TerminalKind


class KeyLogger(App):
    CSS = "#panel { background: ansi_blue; color: ansi_red; }"
    count = 0

    def compose(self):
        yield Static("━●│█ 日本 0 keys", id="count")
        yield Static("ready", id="panel")

    def on_key(self, event):
        self.note(event.key)
        if event.key == "ctrl+c":
            self.exit()

    def on_paste(self, event):
        self.note({"paste": event.text})

    def note(self, what):
        self.count += 1
        with Path(sys.argv[1]).open("a") as log:
            print(json.dumps(what), file=log)
        self.query_one("#count").update(f"━●│█ 日本 {self.count} keys")


if __name__ == "__main__":
    kind = TerminalKind.of(os.environ, ascii="--ascii" in sys.argv)
    KeyLogger(driver_class=driver_for(kind), ansi_color=True).run(mouse=False)
