// The keys of the terminal. A browser keeps Ctrl for itself, so Alt stands in.

function shortcut(event, isTyping) {
  const name = event.altKey ? "ctrl+" + event.code.replace("Key", "").toLowerCase() : event.key.length > 1 ? event.key.toLowerCase() : event.key;
  // Someone who types "false" at a choice must not be shown the answer.
  const isText = isTyping || load("localStorage", "quiet") || one("[type=radio]") && /[a-z]/i.test(name);
  if (name.length == 1 && isText) return;
  return all("[data-keys]").find(each => each.dataset.keys.split(" ").includes(name));
}

function move(query, by) {
  const items = all(query).filter(each => each.offsetParent), at = items.indexOf(document.activeElement);
  const next = items[Math.max(at + by, 0)];
  next?.focus();
  return next;
}

// Once an entry has been taken, since it may have added a box, or have been refused.
function goOnTyping() {
  if (entered == document.activeElement && !typed && !$("notice").innerText && !one(".offers")) move("#desk textarea", 1) || entered.select();
  entered = null;
}

function handle(event) {
  const { target, key: name } = event, isTyping = target.matches(BOX), more = one("#more[open]");
  const down = { ArrowDown: 1, ArrowUp: -1 }[name], across = { ArrowRight: 1, ArrowLeft: -1 }[name];
  if (name == "Enter" && target.id == "entry") return event.repeat || press({ name: "answer" });
  if (name == "Enter" && isTyping && (typed || !hasKeyboard || target.matches("[data-next]"))) {
    enter(target);
    showResult();
    if (target.matches("[data-next]")) move("[data-next]", 1);
    else if (target.rows && outbox.queue.length) entered = target;
    return;
  }
  if (name == "Enter" && target.matches("button,summary")) return event.repeat && !target.closest("#desk");
  if (name == "Escape" && more) return more.open = false, true;
  if (name == "ArrowRight" && isTyping && target.selectionStart == target.value.length && one(".way")) return press(one(".way"));
  if (across && target.matches("[role=tab]")) return move("[role=tab]", across)?.click();
  if (down && target.matches("#desk input:not([type=checkbox])")) return move("#desk [type=range],#desk textarea,#desk select,#desk input:not([type])", down), true;
  if (down && one(".menu")) return move(".menu button,.menu input", down), true;
  if (down && one("[type=radio]") && target.type != "radio") return move("[type=radio]", down).click();
  const control = shortcut(event, isTyping || target.options) || name == "Escape" && one("[name=back]");
  if (!control) return name == "Enter" && isTyping;
  if (control.name == "show_answer" && $("desk") && !confirm("Show the solution?")) return;
  if (control.type == "radio") control.focus();
  if (!event.repeat || name != "Enter") control.click();
}

// A key that is not handled gives false, and is left to the browser.
onkeydown = event => {
  if (app.hidden || !key || event.ctrlKey || event.metaKey || event.isComposing) return;
  if (event.altKey && !event.code.startsWith("Key")) return;
  if (handle(event) !== false) event.preventDefault();
};
