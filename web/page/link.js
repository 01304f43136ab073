// The link to the server. A message waits here until the server says that it has it.

const SLOW = 1500, STALLED = 6000, IDLE = 15000, ENTRY = 30000, LONGEST_WAIT = 8000;

// A browser that refuses to store anything still works, until the page is loaded again.
function load(store, name) {
  try {
    return JSON.parse(window[store].getItem(name));
  } catch {}
}

function save(store, name, value) {
  try {
    if (value) window[store].setItem(name, JSON.stringify(value));
    else window[store].removeItem(name);
  } catch {}
}

// Each in the queue is [number, key, control, value]. Only the first is ever on its way.
const outbox = load("sessionStorage", "outbox") || { tab: "" + Math.random(), count: 0, queue: [] };
let socket, live, failures = 0, watching, slow, typed, toldWidth;

const isWaiting = name => outbox.queue.some(([, , control]) => control == name || control == name + "!");
const width = () => Math.round(innerWidth * 16 / parseFloat(getComputedStyle(document.documentElement).fontSize));
const say = text => $("trouble").textContent = text;
const tell = (...message) => socket.send(JSON.stringify(message));

// Of a run of changes to one control, only the latest need go.
function send(control, value = "", replaces) {
  const { queue } = outbox, last = queue[queue.length - 1];
  if (replaces && queue.length > 1 && last[1] == key && last[2] == control) queue.pop();
  if (queue.push([++outbox.count, key, control, value]) == 1) sendFirst();
  save("sessionStorage", "outbox", outbox);
}

function sendFirst() {
  if (!live) return;
  tell("act", ...outbox.queue[0]);
  watch(STALLED);
  slow = setTimeout(say, SLOW, "The link is slow. What you did is kept, and will be sent.");
}

// A link that has died says nothing, so silence is met with a question, and then with a new link.
function watch(time, then = lose) {
  clearTimeout(watching);
  watching = setTimeout(then, time);
}

function pulse() {
  tell("pulse", toldWidth = width());
  watch(STALLED);
}

function hangUp() {
  clearTimeout(watching);
  clearTimeout(slow);
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = live = null;
}

function lose(why = "The link has dropped.") {
  hangUp();
  say(why + " Connecting again…");
  // At random, so that a whole room does not come back in the same instant.
  watch(Math.min(400 * 2 ** failures++, LONGEST_WAIT) * (.5 + Math.random()), connect);
}

function hear(frame) {
  if (frame.end) return frame.end == "retry" ? lose(frame.why) : turnAway(frame);
  const { queue } = outbox, isFirst = !live, waiting = queue.length;
  while (queue.length && queue[0][0] <= frame.heard) queue.shift();
  const hasMoved = isFirst || queue.length < waiting;
  outbox.count = Math.max(outbox.count, frame.heard);
  // A server that was killed may not have saved the last word.
  if (isFirst && !queue.length && typed?.[0] == key && $(typed[1])?.value == typed[2]) queue.push([++outbox.count, ...typed]);
  save("sessionStorage", "outbox", outbox);
  live = true;
  failures = 0;
  if (isFirst) save("localStorage", "known", 1);
  showDoor(false);
  draw(frame);
  if (isFirst) for (const [, meant, control, value] of queue) if (stepOf(meant) == stepOf(key) && $(control)) $(control).value = value;
  if (hasMoved || !queue.length) {
    clearTimeout(slow);
    say("");
    if (queue.length) sendFirst();
    else watch(IDLE, pulse);
  }
}

function connect() {
  hangUp();
  pieces = [];
  const hello = ["hello", outbox.tab, toldWidth = width(), hasKeyboard, Intl.DateTimeFormat().resolvedOptions().timeZone || ""];
  socket = new WebSocket(location.origin.replace("http", "ws") + location.pathname + "?" + encodeURIComponent(JSON.stringify(hello)));
  socket.onmessage = event => hear(JSON.parse(event.data));
  socket.onclose = () => lose();
  watch(failures < 2 && key ? STALLED : ENTRY);
}

onresize = () => live && width() != toldWidth && pulse();

// A phone that wakes need not wait out a timer.
ononline = document.onvisibilitychange = () => {
  if (!document.hidden && !app.hidden) live ? pulse() : connect();
};
