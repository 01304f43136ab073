// Taps, sliders that are dragged, and scrolling by finger or wheel.

const DRAG_MILLISECONDS = 80, WHEEL_PIXELS = 40, ROWS_A_NOTCH = 2;
let touch, wheeled = 0;

function cellAt(event) {
  const box = $("screen").getBoundingClientRect();
  const within = (value, count) => Math.min(Math.max(Math.floor(value), 0), count - 1);
  return [
    within((event.clientX - box.left) / grid.width, grid.columns),
    within((event.clientY - box.top) / grid.height, grid.rows),
  ];
}

function rowText(y) {
  return [...runsOf(y)].map(run => run.wide ? " ".repeat(run.cells) : run.text).join("");
}

const isAnswerBox = y => /^ *┃/.test(rowText(y));

// The first and last cells of the slider at a cell, if there is one.
function sliderAt([x, y]) {
  const spans = [...rowText(y).matchAll(/[━─┬┯]*●[━─┬┯]*/g)].map(m => [m.index, m.index + m[0].length - 1]);
  return spans.find(([first, last]) => last - first > 3 && first - 1 <= x && x <= last + 1);
}

function slide(event) {
  const [first, last] = touch.slider, x = Math.min(Math.max(cellAt(event)[0], first), last);
  if (x != touch.x) tell("point", x, touch.cell[1], "tap");
  Object.assign(touch, { x, time: event.timeStamp });
}

$("view").onpointerdown = event => {
  const cell = cellAt(event);
  touch = event.button ? null : { cell, slider: sliderAt(cell), y: event.clientY, time: 0 };
  if (touch?.slider) event.preventDefault();
  openAll(false);
};

$("view").onpointermove = event => {
  if (!touch || !event.buttons) return;
  const notch = ROWS_A_NOTCH * grid.height, down = event.clientY - touch.y;
  if (touch.slider) {
    if (event.timeStamp - touch.time > DRAG_MILLISECONDS) slide(event);
  } else if (event.pointerType != "mouse" && Math.abs(down) >= notch) {
    tell("point", ...touch.cell, down > 0 ? "up" : "down");
    touch.y += Math.sign(down) * notch;
    touch.scrolled = true;
  }
};

$("view").onpointerup = event => {
  if (touch?.slider) slide(event);
  else if (touch && !touch.scrolled && !`${getSelection()}`) tell("point", ...touch.cell, "tap");
  touch = null;
};

// A phone brings up its keyboard only in answer to a tap, such as one on the answer box.
$("view").onclick = event => {
  const wanted = hasKeyboard ? field.value : isAnswerBox(cellAt(event)[1]);
  if (wanted && !`${getSelection()}`) field.focus();
};

$("view").onwheel = event => {
  wheeled += event.deltaMode ? event.deltaY * grid.height : event.deltaY;
  if (Math.abs(wheeled) >= WHEEL_PIXELS) {
    tell("point", ...cellAt(event), wheeled < 0 ? "up" : "down");
    wheeled = 0;
  }
};
