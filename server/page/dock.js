// The actions on offer as buttons, a real text field, and the keys of a keyboard.

const field = $("field"), hasKeyboard = matchMedia("(hover: hover)").matches;
const PAIRS = { "Up/Down": ["up", "down"], "Left/Right": ["left", "right"] };
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };
const KEY_NAMES = { " ": "space", Escape: "escape", Enter: "enter", F1: "f1" };
for (const name of "ArrowUp ArrowDown ArrowLeft ArrowRight PageUp PageDown Home End Backspace".split(" ")) {
  KEY_NAMES[name] = name.toLowerCase().replace("arrow", "");
}
let offered = [];

function press(key) {
  // What is typed next must not be added to an answer that has gone.
  if (tell("key", key) && key == "enter") field.value = "";
  openAll(false);
}

function button(key, label, shown) {
  const made = document.createElement("button");
  made.textContent = label;
  made.onclick = () => press(key);
  // The field keeps the focus, so a phone's keyboard stays up.
  made.onmousedown = event => event.preventDefault();
  if (shown) made.appendChild(document.createElement("kbd")).textContent = withAlt(shown).trim();
  return made;
}

function showButtons(buttons) {
  const arrows = [], chief = [], others = [], hadFocus = document.activeElement.matches("#dock button");
  offered = buttons.map(([key]) => key);
  for (const [key, shown, label] of buttons) {
    if (PAIRS[shown]) {
      for (const way of PAIRS[shown]) {
        const arrow = button(way, ARROWS[way]);
        arrow.setAttribute("aria-label", `${label} ${way}`);
        arrows.push(arrow);
      }
    } else if (key == "enter") {
      chief.push(button(key, label, shown));
      chief[0].className = "main";
    } else if (shown != "0-9") others.push(button(key, label, shown));
  }
  $("arrows").replaceChildren(...arrows);
  $("chief").replaceChildren(...chief);
  $("others").replaceChildren(...others);
  if (hadFocus) (chief[0] || $("view")).focus();
  offerMore();
}

function offerMore() {
  $("more").hidden = true;
  openAll(false);
  $("more").hidden = $("others").scrollHeight <= $("others").clientHeight;
}

function openAll(open) {
  $("dock").classList.toggle("open", open);
  $("more").textContent = open ? "Less" : "More";
  $("more").setAttribute("aria-expanded", open);
}

// Only once the server has heard all that was typed, or its text would undo the last letters.
function showField([kind, text]) {
  if (field.value != text) field.value = text;
  field.hidden = kind == "none";
  field.placeholder = kind == "box" ? "Type here" : "Value";
  if (kind != "box") field.blur();
  else if (hasKeyboard && !document.activeElement.matches("button")) field.focus();
  offerMore();
}

// While there is somewhere to go back to, the browser's Back goes there, and does not leave.
function catchBack() {
  if (offered.includes("escape") && !history.state) history.pushState(1, "");
}

onpopstate = () => {
  if (!history.state && !$("view").hidden && offered.includes("escape")) press("escape");
};

$("more").onclick = () => openAll(!$("dock").classList.contains("open"));
field.oninput = () => tell("fill", field.value);

onkeydown = event => {
  if ($("view").hidden || event.isComposing || event.metaKey) return;
  const inField = event.target == field;
  let key = KEY_NAMES[event.key] || (event.key.length == 1 ? event.key : "");
  // With both, it is AltGr, which types.
  if (event.ctrlKey && !event.altKey) return;
  if (event.altKey && !event.ctrlKey) key = offered.find(each => each == `ctrl+${event.code.slice(3).toLowerCase()}`);
  else if (inField && !/^(enter|escape|up|down|page.*|f1)$/.test(key)) return;
  else if (event.target.matches("button") && /^(enter|space)$/.test(key)) return;
  if (key) {
    event.preventDefault();
    press(key);
  }
};
