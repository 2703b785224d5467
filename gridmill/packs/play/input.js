// Mouse, finger and keys, turned into marks.

// How far towards the next point a drag must go to reach it, in cells.
const REACH = 0.62;
// How far a tap may wander, and how far from a segment's middle it may land.
const TAP_SLIP = 0.3;
const TAP_RANGE = 0.42;
const ARROWS = { ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] };

// One drag. Its first segment decides whether it marks or rubs out, and going back takes back.
class Stroke {
  constructor(game, point, mark) {
    this.game = game;
    this.mark = mark;
    this.trail = [point];
    this.replaced = [];
    this.rubsOut = null;
  }

  get point() {
    return this.trail.at(-1);
  }

  // Returns whether the stroke could move.
  step(right, down) {
    const { game, point } = this;
    const next = game.beside(point, right, down);
    if (next === null) return false;
    const segment = game.between(point, next);
    if (next === this.trail.at(-2)) {
      game.marks[segment] = this.replaced.pop();
      this.trail.pop();
      return true;
    }
    this.rubsOut ??= game.marks[segment] === this.mark;
    // A line ends where only one may meet, so that a finger cannot overshoot a number.
    const hasArrived = this.trail.length > 1 && game.kind.capacity(game, point) === 1;
    if (hasArrived && this.mark === DRAWN && !this.rubsOut) return false;
    this.replaced.push(game.marks[segment]);
    if (!this.rubsOut) game.marks[segment] = this.mark;
    else if (game.marks[segment] === this.mark) game.marks[segment] = BLANK;
    this.trail.push(next);
    return true;
  }

  follow([x, y]) {
    for (;;) {
      const { across } = this.game.board;
      const right = x - (this.point % across);
      const down = y - Math.floor(this.point / across);
      const steps = [[right, Math.sign(right), 0], [down, 0, Math.sign(down)]]
        .filter(([distance]) => Math.abs(distance) > REACH)
        .sort((a, b) => Math.abs(b[0]) - Math.abs(a[0]));
      if (!steps.some(([, ...direction]) => this.step(...direction))) return;
    }
  }
}

// Where an event happened, in cells from the first point.
function spotOf(game, event) {
  const toBoard = byId("board").getScreenCTM().inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  return [x / PACK.cell - game.board.inset, y / PACK.cell - game.board.inset];
}

function nearestPoint(game, [x, y]) {
  const within = (value, count) => Math.min(Math.max(Math.round(value), 0), count - 1);
  return within(y, game.board.down) * game.board.across + within(x, game.board.across);
}

function tap(game, spot, mark) {
  const point = nearestPoint(game, spot);
  const distanceTo = (segment) => {
    const [x, y] = middleOf(game, segment).map((value) => value / PACK.cell - game.board.inset);
    return Math.hypot(x - spot[0], y - spot[1]);
  };
  const [segment] = game.neighbours(point)
    .map((other) => game.between(point, other))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  if (!(distanceTo(segment) <= TAP_RANGE)) return;
  const was = game.marks[segment];
  if (mark === CROSSED) game.marks[segment] = was === CROSSED ? BLANK : CROSSED;
  else game.marks[segment] = { [BLANK]: DRAWN, [DRAWN]: CROSSED, [CROSSED]: BLANK }[was];
}

function listenToPointer(app) {
  const board = byId("board");
  let drag = null;
  const cancel = () => {
    if (!drag) return;
    drag = null;
    app.game.abandon();
    app.show();
  };
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  // Left alone, a quick stroke counts as a fling, and the browser swallows the next tap.
  board.addEventListener("touchmove", (event) => drag && event.cancelable && event.preventDefault());
  board.addEventListener("pointercancel", cancel);
  board.addEventListener("pointerdown", (event) => {
    // A second finger means a pinch, so the first one was not drawing after all.
    if (!event.isPrimary) return cancel();
    const start = spotOf(app.game, event);
    const mark = event.button === 2 ? CROSSED : app.tool;
    drag = { start, stroke: new Stroke(app.game, nearestPoint(app.game, start), mark) };
    board.setPointerCapture(event.pointerId);
    board.classList.remove("keyboard");
  });
  board.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const before = drag.stroke.point;
    // A quick finger turns corners between frames.
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const spot = spotOf(app.game, each);
      drag.hasLeft ||= Math.hypot(spot[0] - drag.start[0], spot[1] - drag.start[1]) > TAP_SLIP;
      if (drag.hasLeft) drag.stroke.follow(spot);
    }
    if (drag.stroke.point !== before) app.show();
  });
  board.addEventListener("pointerup", () => {
    if (!drag) return;
    if (!drag.hasLeft) tap(app.game, drag.start, drag.stroke.mark);
    app.cursor = drag.stroke.point;
    drag = null;
    app.commit();
  });
}

function listenToKeys(app) {
  const board = byId("board");
  const buttons = { z: "undo", y: "redo", x: "cross", h: "hint", n: "next", p: "previous" };
  document.addEventListener("keydown", (event) => {
    if (byId("list").open || event.altKey) return;
    const key = event.key.toLowerCase();
    const hasModifier = event.ctrlKey || event.metaKey;
    if (Object.hasOwn(buttons, key) && (!hasModifier || key === "z" || key === "y")) {
      byId(key === "z" && event.shiftKey ? "redo" : buttons[key]).click();
    } else if (Object.hasOwn(ARROWS, event.key) && !hasModifier) {
      moveCursor(app, ARROWS[event.key], event.shiftKey || app.penIsDown);
      board.classList.add("keyboard");
      board.focus({ preventScroll: true });
    } else if ((key === " " || key === "enter") && event.target === board) {
      app.penIsDown = !app.penIsDown;
      board.classList.add("keyboard");
      showCursor(app.game, app.cursor, app.penIsDown);
    } else {
      return;
    }
    event.preventDefault();
  });
}

function moveCursor(app, direction, isMarking) {
  const stroke = new Stroke(app.game, app.cursor, app.tool);
  app.cursor = app.game.beside(app.cursor, ...direction) ?? app.cursor;
  if (isMarking && stroke.step(...direction)) app.commit();
  else showCursor(app.game, app.cursor, app.penIsDown);
}
