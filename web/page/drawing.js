// Puts the server's HTML in place, and keeps the focus, the scroll and what is being typed.

const $ = id => document.getElementById(id), app = $("app");
const one = query => app.querySelector(query), all = query => [...app.querySelectorAll(query)];
const hasKeyboard = matchMedia("(hover:hover)").matches;
const BOX = "textarea,input:not([type])";
let pieces, key = "", changedAt = 0, said = [], entered;

const stepOf = key => key.split(".")[0];
const nameOf = node => node.nodeName + (node.id || node.name || "");

function morph(old, fresh) {
  let at = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    // Nothing that stays is moved, since a box that is moved loses the keyboard.
    let twin = at;
    while (twin && nameOf(twin) != nameOf(node)) twin = node.id || node.name ? twin.nextSibling : null;
    if (!twin) {
      old.insertBefore(node, at);
      continue;
    }
    while (at != twin) at = drop(at);
    at = at.nextSibling;
    if (node.data != null) {
      if (twin.data != node.data) twin.data = node.data;
    } else if (!twin.isEqualNode(node)) {
      for (const { name } of [...twin.attributes])
        if (name != "open" && name != "tabindex" && !node.hasAttribute(name)) twin.removeAttribute(name);
      for (const { name, value } of node.attributes)
        if (twin.getAttribute(name) != value) twin.setAttribute(name, value);
      morph(twin, node);
    }
  }
  while (at) at = drop(at);
}

function drop(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

// A control shows what the server has, unless something newer is on its way there.
function fill(isNewStep) {
  for (const each of all("input[name],textarea,select")) {
    if (!isNewStep && isWaiting(each.name)) continue;
    if (each.options) for (const option of each.options) option.selected = option.defaultSelected;
    else if (each.matches("[type=radio],[type=checkbox]")) each.checked = each.defaultChecked;
    else if (each.value != each.defaultValue) each.value = each.defaultValue;
  }
  all("textarea").forEach(grow);
  if ($("letters")) $("letters").checked = !load("localStorage", "quiet");
}

// What scrolls has a shadow while there is more to see, and is within reach of the keyboard.
function markMore() {
  for (const each of all(".pane,.brief,#result,#desk,[role=tablist]")) {
    const below = each.scrollHeight - each.clientHeight;
    const rest = each.matches("[role=tablist]") ? each.scrollWidth - each.clientWidth - each.scrollLeft : below - each.scrollTop;
    each.toggleAttribute("data-more", rest > 12);
    if (below && each.id != "desk") each.tabIndex = 0;
  }
}
for (const name of ["scroll", "toggle"]) addEventListener(name, markMore, true);

function grow(box) {
  box.style.height = 0;
  box.style.height = box.scrollHeight + 4 + "px";
}

const reveal = node => node?.scrollIntoView({ block: "nearest", inline: "nearest" });

function draw(frame) {
  for (const [at, count, text] of frame.patches) pieces.splice(at, count, ...text.split("<"));
  const template = document.createElement("template"), isNewStep = stepOf(frame.key) != stepOf(key);
  if (frame.key != key) changedAt = Date.now();
  key = frame.key;
  template.innerHTML = pieces.join("<");
  morph(app, template.content);
  fill(isNewStep);
  document.title = one("h1").textContent;
  if (isNewStep) {
    for (const each of all(".pane,#desk")) each.scrollTop = 0;
    catchBack();
  }
  if (isNewStep || document.activeElement == document.body) {
    const first = hasKeyboard && one("#entry,#desk [type=range],.menu button");
    if (!document.activeElement.matches("#entry")) (first || one("h1")).focus({ preventScroll: true });
  }
  if (entered && !outbox.queue.length) goOnTyping();
  announce(isNewStep);
  markMore();
}

// What is new is read out, and brought into sight.
function announce(isNewStep) {
  const parts = all("[data-say],#notice"), before = said;
  said = parts.map(part => part.innerText);
  const news = parts.filter((_, at) => said[at] && !before.includes(said[at]));
  if (isNewStep) $("news").textContent = one(".title")?.innerText || "";
  else if (news.length) $("news").textContent = news.map(part => part.innerText).join(" ");
  if (!isNewStep) reveal(news.find(part => !part.matches(".key,[aria-label]")));
  if (document.activeElement.matches(BOX)) keepBoxInSight();
}

function keepBoxInSight() {
  const box = document.activeElement;
  if (box.id == "entry" && document.body.className) reveal(one(".reply"));
  reveal(box.closest(".control,.row") || box);
}

// Safari lays its keyboard over the page, where other browsers shrink the page.
function fit() {
  if (visualViewport.scale > 1.01) return;
  document.body.style.height = visualViewport.height + "px";
  document.body.className = visualViewport.height < 480 && document.activeElement.matches(BOX) ? "tight" : "";
  scrollTo(0, 0);
  markMore();
  if (document.activeElement.matches(BOX)) keepBoxInSight();
}
visualViewport.onresize = fit;
// Later, so that nothing moves under the finger that took the focus.
for (const name of ["focusin", "focusout"]) addEventListener(name, () => setTimeout(fit, 200));
