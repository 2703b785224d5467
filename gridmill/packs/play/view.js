// The board on screen. The grid and clues come drawn; this adds what the player does.

const byId = (id) => document.getElementById(id);
const PACK = JSON.parse(byId("pack").textContent);

function placeOf(game, point) {
  const { across, inset } = game.board;
  return [((point % across) + inset) * PACK.cell, (Math.floor(point / across) + inset) * PACK.cell];
}

function middleOf(game, segment) {
  const [[x0, y0], [x1, y1]] = game.ends(segment).map((point) => placeOf(game, point));
  return [(x0 + x1) / 2, (y0 + y1) / 2];
}

function lineMarkup(game, segment, look = "", hue = 0) {
  const [from, to] = game.ends(segment).map((point) => placeOf(game, point));
  const width = game.kind.lineWeight * PACK.cell;
  return `<path class="drawn ${look}" d="M${from}L${to}" stroke-width="${width}" style="--hue:${hue}"/>`;
}

function crossMarkup(game, segment) {
  const [x, y] = middleOf(game, segment);
  const arm = 0.09 * PACK.cell;
  const strokes = [arm, -arm].map((rise) => `M${[x - arm, y - rise]}L${[x + arm, y + rise]}`);
  return `<path class="crossed" d="${strokes.join("")}"/>`;
}

function showBoard(game) {
  byId("board").setAttribute("viewBox", game.board.viewBox);
  byId("grid").innerHTML = game.board.grid;
  byId("clues").innerHTML = game.puzzle.marks;
}

// `review` is the kind's reading of the board: a look for each clue and for the line at each point.
function showMarks(game, review) {
  const lines = game.segmentsMarked(DRAWN).map((segment) => {
    const { look, hue } = review.lines.get(game.ends(segment)[0]);
    return lineMarkup(game, segment, look, hue);
  });
  const crosses = game.segmentsMarked(CROSSED).map((segment) => crossMarkup(game, segment));
  byId("lines").innerHTML = [...crosses, ...lines].join("");
  for (const selector of ["text", "circle"]) {
    byId("clues").querySelectorAll(selector).forEach((element, place) => {
      const { look, hue } = review.clues[place];
      element.setAttribute("class", selector === "circle" ? "coloured" : look);
      element.style.setProperty("--hue", hue ?? 0);
    });
  }
  byId("board").classList.toggle("solved", review.solved);
}

function showHint(game, hint) {
  const { cell } = PACK;
  const spotlight = (index) => {
    const [row, column] = [Math.floor(index / game.board.width), index % game.board.width];
    return `<rect x="${column * cell}" y="${row * cell}" width="${cell}" height="${cell}"/>`;
  };
  const ring = (segment) => {
    const [x, y] = middleOf(game, segment);
    return `<circle class="ring" cx="${x}" cy="${y}" r="${0.27 * cell}"/>`;
  };
  byId("spotlight").innerHTML = hint?.cells.map(spotlight).join("") ?? "";
  byId("advice").innerHTML = !hint ? "" : [
    ...hint.drawn.map((segment) => lineMarkup(game, segment)),
    ...hint.crossed.map((segment) => crossMarkup(game, segment)),
    ...hint.wrong.map(ring),
  ].join("");
}

function showCursor(game, point, isDown) {
  const [cx, cy] = placeOf(game, point);
  const r = (0.25 + 0.44 * game.board.inset) * PACK.cell;
  for (const [name, value] of Object.entries({ cx, cy, r })) byId("cursor").setAttribute(name, value);
  byId("cursor").classList.toggle("down", isDown);
}

function showNotice(tone, message, action = "") {
  byId("notice").className = tone;
  // A screen reader repeats the message whenever it is set.
  if (byId("message").textContent !== message) byId("message").textContent = message;
  if (!action && document.activeElement === byId("act")) byId("board").focus({ preventScroll: true });
  byId("act").hidden = !action;
  byId("act").textContent = action;
}
