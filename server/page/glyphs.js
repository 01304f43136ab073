// Blocks and lines are drawn, since a phone's font may lack them or leave gaps between rows.

// The weight of each line glyph's arms: left, right, up and down.
const ARMS = {
  "─": "1100", "━": "2200", "│": "0011", "┃": "0022", "┌": "0101", "┐": "1001", "└": "0110",
  "┘": "1010", "╭": "0101", "╮": "1001", "╰": "0110", "╯": "1010", "├": "0111", "┤": "1011",
  "┬": "1101", "┴": "1110", "┼": "1111", "┯": "2201", "╴": "1000", "╶": "0100", "╵": "0010",
  "╷": "0001", "╸": "2000", "╺": "0200",
};
// The quarters that ▖ to ▟ fill, as bits: upper left, upper right, lower left, lower right.
const QUARTERS = [4, 8, 1, 13, 9, 7, 11, 2, 6, 14];
const DRAWN = new RegExp(`[▀-▟${Object.keys(ARMS).join("")}]`, "g");

// The rectangles of a block glyph, in eighths of a cell: left, top, right, bottom.
function blockParts(glyph) {
  const n = glyph.charCodeAt(0) - 0x2580;
  if (n == 0) return [[0, 0, 8, 4]];
  if (n <= 8) return [[0, 8 - n, 8, 8]];
  if (n <= 15) return [[0, 0, 16 - n, 8]];
  if (n == 16) return [[4, 0, 8, 8]];
  if (n <= 19) return [[0, 0, 8, 8]];
  if (n <= 21) return [n == 20 ? [0, 0, 8, 1] : [7, 0, 8, 8]];
  const quarters = [[0, 0, 4, 4], [4, 0, 8, 4], [0, 4, 4, 8], [4, 4, 8, 8]];
  return quarters.filter((_, bit) => QUARTERS[n - 22] >> bit & 1);
}

// Edges fall on whole pixels, so that neighbours meet exactly.
function fill(pen, ...edges) {
  const [left, top, right, bottom] = edges.map(Math.round);
  pen.fillRect(left, top, right - left, bottom - top);
}

function drawGlyph(pen, glyph, x, y, width, height) {
  if (!ARMS[glyph]) {
    pen.globalAlpha = { "░": .25, "▒": .5, "▓": .75 }[glyph] || 1;
    for (const [left, top, right, bottom] of blockParts(glyph)) {
      const across = eighths => x + eighths * width / 8, down = eighths => y + eighths * height / 8;
      fill(pen, across(left), down(top), across(right), down(bottom));
    }
    pen.globalAlpha = 1;
    return;
  }
  const thin = Math.max(Math.round(width / 9), 1);
  [...ARMS[glyph]].forEach((weight, arm) => {
    if (weight == 0) return;
    const thick = weight == 2 ? 3 * thin : thin;
    const left = Math.round(x + width / 2) - thick / 2, top = Math.round(y + height / 2) - thick / 2;
    const edges = [left, top, left + thick, top + thick];
    edges[[0, 2, 1, 3][arm]] = [x, x + width, y, y + height][arm];
    fill(pen, ...edges);
  });
}
