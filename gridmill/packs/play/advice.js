// A hint on the board: where to look, what it rests on, and what to do.

// More names than this would bury the marks that they are meant to find.
const MOST_NAME_TAGS = 8;

function showHint(game, hint) {
  byId("spotlight").innerHTML = hint ? spotlightMarkup(game, hint) : "";
  byId("advice").innerHTML = hint ? adviceMarkup(game, hint) : "";
  byId("names").innerHTML = hint ? nameTags(hint) + letterTags(game, hint) : "";
}

function cornerOf(game, index) {
  const { width } = game.board;
  return [(index % width) * PACK.cell, Math.floor(index / width) * PACK.cell];
}

function spotlightMarkup(game, hint) {
  const square = (index, look, inset = 0) => {
    const [x, y] = cornerOf(game, index).map((start) => start + inset);
    const side = PACK.cell - 2 * inset;
    return `<rect class="${look}" x="${x}" y="${y}" width="${side}" height="${side}"/>`;
  };
  // Of two opposite shades, the first is dark: inside, A, C and so on.
  const isDark = (shade) => (shade.length > 1 ? shade === "inside" : shade.charCodeAt(0) % 2 === 1);
  return [
    ...hint.cells.map((index) => square(index, "")),
    ...hint.shading.map(([index, shade]) => square(index, isDark(shade) ? "dark" : "light", 0.1 * PACK.cell)),
  ].join("");
}

// A look ahead shows what it supposes, and rings the choice that turns out wrong.
function adviceMarkup(game, hint) {
  const mark = (segment, isDrawn) => (isDrawn ? lineMarkup(game, [segment]) : crossMarkup(game, segment));
  const ring = (segment) => {
    const [x, y] = middleOf(game, segment);
    return `<circle class="ring" cx="${x}" cy="${y}" r="${0.27 * PACK.cell}"/>`;
  };
  if (hint.forced.length) {
    const chain = hint.forced.map(([segment, isDrawn]) => mark(segment, isDrawn));
    return `<g class="supposed">${chain.join("")}</g>${ring(hint.forced[0][0])}`;
  }
  return [
    ...hint.drawn.map((segment) => mark(segment, true)),
    ...hint.crossed.map((segment) => mark(segment, false)),
    ...hint.wrong.map(ring),
  ].join("");
}

// A reason names cells like r2c5, and nobody should have to count to find them.
function nameTags(hint) {
  const named = (text) => [...new Set(text.match(/\br\d+c\d+\b/g))];
  // The links of a chain go by their letters, so only its clash needs names.
  const names = named(hint.forced.length ? hint.reason.split(". ").at(-2) : hint.reason);
  const tag = (name) => {
    const [row, column] = name.match(/\d+/g);
    return `<text x="${(column - 0.91) * PACK.cell}" y="${(row - 0.74) * PACK.cell}">${name}</text>`;
  };
  return names.slice(-MOST_NAME_TAGS).map(tag).join("");
}

function letterTags(game, hint) {
  const link = ([segment, , letter]) => {
    const [x, y] = middleOf(game, segment);
    return `<text class="link" x="${x + 0.11 * PACK.cell}" y="${y - 0.09 * PACK.cell}">${letter}</text>`;
  };
  const shade = ([index, name]) => {
    const [x, y] = cornerOf(game, index);
    const short = { inside: "in", outside: "out" }[name] ?? name;
    return `<text class="shade" x="${x + 0.14 * PACK.cell}" y="${y + 0.86 * PACK.cell}">${short}</text>`;
  };
  return [...hint.forced.map(link), ...hint.shading.map(shade)].join("");
}
