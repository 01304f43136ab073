// What a finger or a mouse does.

const SETTLING = 500, THUMB = 40;
let lastTap = {};

// The second half of a double tap would land on whatever has just taken that place.
function isBounce(event) {
  const before = lastTap;
  if (!event.detail) return false;
  lastTap = event;
  return Date.now() - changedAt < SETTLING && Math.hypot(event.x - before.x, event.y - before.y) < THUMB;
}

// A chart or a table is in sight with the control that moves it. The last named has first claim.
function showResult() {
  const chart = one("#result figure");
  [chart || one("#result table"), one(".key"), chart].forEach(reveal);
}

function press({ name }) {
  if (/^(more|less|in):|^sample/.test(name)) showResult();
  // Only a lab's buttons mean more when they are pressed twice.
  if (isWaiting(name) && !name.includes(":")) return;
  said = said.filter(text => text != $("notice").innerText);
  if (name != "answer") return send(name);
  typed = null;
  send(name, ($("entry") || one("[name=entry]:checked"))?.value);
}

addEventListener("click", event => {
  const button = event.target.closest("button"), more = $("more");
  if (isBounce(event) && button) return event.preventDefault();
  if (more && !event.target.closest("summary")) more.open = false;
  if (button?.matches(".leave")) signOut();
  else if (button?.name) press(button);
}, true);

// These leave the keyboard up.
app.onmousedown = event => {
  if (event.target.closest("#asking button,.way")) event.preventDefault();
};

app.oninput = ({ target }) => {
  if (!target.name) return save("localStorage", "quiet", !target.checked);
  const value = target.type == "checkbox" && !target.checked ? "" : target.value;
  if (target.matches(BOX)) typed = [key, target.name, value];
  if (target.rows) grow(target);
  if (target.matches("#desk [type],select")) showResult();
  send(target.name, value, true);
};

const isLabBox = node => node.matches(BOX) && node.closest("#desk");

// A lab takes an entry when its box is left.
function enter(box) {
  if (typed?.[1] == box.name) send(box.name + "!", box.value);
  typed = null;
}

app.addEventListener("focusout", ({ target, relatedTarget }) => {
  if (isLabBox(target) && !relatedTarget?.matches(".way")) enter(target);
});

// Typing replaces an example. A second tap puts the cursor in it.
let focusedBefore;
app.onpointerdown = () => focusedBefore = document.activeElement;
for (const name of ["focusin", "click"]) app.addEventListener(name, ({ target }) => {
  if (!isLabBox(target) || name == "click" && target == focusedBefore) return;
  const { value } = target;
  target.select();
  // WebKit places the cursor after the click.
  setTimeout(() => document.activeElement == target && target.value == value && target.select(), 20);
});

// The browser's own Back goes back in the course, until home.
function catchBack() {
  if (one("[name=back]") && !history.state) history.pushState(1, "");
}

onpopstate = () => {
  if (one("[name=back]")) send("back");
  else if (!history.state && !location.hash) history.back();
};
