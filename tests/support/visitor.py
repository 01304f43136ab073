"""Someone at the class server's page, in a real browser."""

import re

WHERE = """text => {
  const words = document.createTreeWalker($("rows"), NodeFilter.SHOW_TEXT), range = new Range();
  while (words.nextNode() && !words.currentNode.data.includes(text));
  const at = words.currentNode.data.indexOf(text);
  range.setStart(words.currentNode, at);
  range.setEnd(words.currentNode, at + 1);
  const box = range.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Visitor:
    def __init__(self, page, url):
        self.page, self.requests, self.faults = page, [], []
        page.set_default_timeout(15_000)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", lambda line: "Policy" in line.text and self.faults.append(line.text))
        page.goto(url)

    def sign_in(self, name, code=None):
        self.page.get_by_label("Your name").fill(name)
        if code:
            self.page.get_by_label("Your own code").fill(code)
        self.page.keyboard.press("Enter")

    def see(self, text):
        self.page.locator("#rows > div", has_text=text).first.wait_for()

    def where(self, text):
        self.see(text)
        return self.page.evaluate(WHERE, text)

    def tap(self, text):
        self.page.touchscreen.tap(*self.where(text))

    def press(self, name):
        self.page.get_by_role("button", name=re.compile(f"^{name}")).click()
