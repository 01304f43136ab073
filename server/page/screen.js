// The screen: words as text that can be selected and read aloud, over a canvas for the rest.

const $ = id => document.getElementById(id);
const FEWEST_COLUMNS = 42, MOST_COLUMNS = 132, FEWEST_ROWS = 12, EASY_ROWS = 18, MOST_ROWS = 50;
const LINE_HEIGHT = 1.35, LEAST_SCALE = .75;
const pen = $("canvas").getContext("2d");
const grid = { columns: 0, rows: 0, width: 0, height: 0, runs: [] };

// From SGR codes. The terminal's white and black are the page's ink and its faint ink.
function lookOf(codes) {
  const named = n => n % 10 == 0 ? "--faint" : n % 10 == 7 ? "--ink" : `--c${n % 10}`;
  const list = codes.split(" ").map(Number), has = code => list.includes(code);
  let ink = has(2) ? "--faint" : "--ink", paper;
  for (const code of list) {
    if (code >= 40 && code < 48 || code >= 100) paper = named(code);
    else if (code >= 30) ink = named(code);
  }
  if (has(7)) [ink, paper] = [paper || "--paper", ink];
  return { ink, paper, bold: has(1), underline: has(4) };
}

// Ctrl+R must still reload the page, and not show the answer. So Alt stands in for Ctrl.
const withAlt = text => text.replace(/Ctrl(?=\+[A-Z]| key)/g, " Alt");

// Text only ever goes in as textContent, so nothing that a student types can become markup.
function addWords(row, text, x, look) {
  const span = row.appendChild(document.createElement("span"));
  span.textContent = text;
  span.style.left = `${x * grid.width}px`;
  span.style.color = `var(${look.ink})`;
  if (look.bold) span.style.fontWeight = 700;
  if (look.underline) span.style.textDecoration = "underline";
}

function* runsOf(y) {
  let x = 0;
  for (const [codes, text, wide] of grid.runs[y] || []) {
    const cells = wide || text.length;
    yield { x, text, cells, wide, look: lookOf(codes) };
    x += cells;
  }
}

function writeRow(y) {
  const row = $("rows").children[y];
  row?.replaceChildren();
  for (const { x, text, wide, look } of row ? runsOf(y) : []) {
    // A symbol may come from a font of another width, so it is placed by itself.
    const parts = withAlt(text).replace(DRAWN, " ").matchAll(wide ? /.+/g : /[ -ԯ]+|./g);
    for (const part of parts) addWords(row, part[0], x + part.index, look);
  }
}

// All of it, because Chromium can leave stale pixels when only a part is painted.
function paint() {
  const colours = getComputedStyle(document.body), { width: across, height: down } = pen.canvas;
  const width = across / grid.columns, height = down / grid.rows;
  const dip = colour => pen.fillStyle = colours.getPropertyValue(colour);
  dip("--paper");
  fill(pen, 0, 0, across, down);
  for (let y = 0; y < grid.rows; y++) {
    for (const { x, text, cells, look } of runsOf(y)) {
      if (look.paper) {
        dip(look.paper);
        fill(pen, x * width, y * height, (x + cells) * width, (y + 1) * height);
      }
      dip(look.ink);
      for (const glyph of text.matchAll(DRAWN)) {
        drawGlyph(pen, glyph[0], (x + glyph.index) * width, y * height, width, height);
      }
    }
  }
}

// A phone's keyboard hides half of the screen. Where the rows do not all fit, the last named wins.
function keepInSight(...rows) {
  if ($("view").className) for (const y of rows) $("rows").children[y]?.scrollIntoView({ block: "nearest" });
}

// A screen reader is told the rows whose words have changed.
function showRows(rows) {
  const news = [], written = [];
  for (const y in rows) {
    const words = () => $("rows").children[y]?.textContent.replace(/\s+/g, " ").trim();
    const before = words();
    grid.runs[y] = rows[y];
    writeRow(y);
    if (words() != before) news.push(words());
    if (words() != before && words()) written.push(y);
  }
  paint();
  keepInSight(written.pop(), written[0]);
  if (document.activeElement != $("field") || news.length > 2) $("news").textContent = news.join(" ");
}

// Returns whether the app needs to be told of a new size.
function fitScreen() {
  const view = $("view"), style = $("screen").style, before = [grid.columns, grid.rows].join();
  const usual = parseFloat(getComputedStyle(document.body).fontSize);
  // A phone on its side has smaller letters, so that a question and its options still fit.
  const wanted = Math.max(Math.min(usual, view.clientHeight / EASY_ROWS / LINE_HEIGHT), usual * LEAST_SCALE);
  pen.font = `100px ${getComputedStyle($("screen")).fontFamily}`;
  const advance = pen.measureText("0").width / 100;
  grid.width = Math.min(wanted * advance, view.clientWidth / FEWEST_COLUMNS);
  grid.columns = Math.min(Math.floor(view.clientWidth / grid.width + .01), MOST_COLUMNS);
  const size = grid.width / advance, pixels = Math.round(size * LINE_HEIGHT * devicePixelRatio);
  grid.height = pixels / devicePixelRatio;
  grid.rows = Math.min(Math.max(Math.floor(view.clientHeight / grid.height), FEWEST_ROWS), MOST_ROWS);
  style.fontSize = `${size}px`;
  style.width = `${grid.columns * grid.width}px`;
  style.setProperty("--row", `${grid.height}px`);
  pen.canvas.width = Math.round(grid.columns * grid.width * devicePixelRatio);
  pen.canvas.height = grid.rows * pixels;
  $("rows").replaceChildren(...Array.from({ length: grid.rows }, () => document.createElement("div")));
  for (let y = 0; y < grid.rows; y++) writeRow(y);
  paint();
  return before != [grid.columns, grid.rows].join();
}

matchMedia("(prefers-color-scheme: dark)").onchange = paint;
