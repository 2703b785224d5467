// One puzzle in play: its segments, what the player made of each, and the way back.

const BLANK = 0;
const DRAWN = 1;
const CROSSED = 2;

// Points are numbered row by row. A segment is twice its first point, plus one if it runs down.
class Game {
  constructor(board, puzzle, saved = "") {
    this.board = board;
    this.puzzle = puzzle;
    this.kind = KINDS[board.kind];
    this.points = Array.from({ length: board.across * board.down }, (_, point) => point);
    const isWhole = /^[012]+$/.test(saved) && saved.length === 2 * this.points.length;
    this.marks = isWhole ? Uint8Array.from(saved) : new Uint8Array(2 * this.points.length);
    this.settled = this.marks.slice();
    this.past = [];
    this.future = [];
  }

  ends(segment) {
    const first = segment >> 1;
    return [first, first + (segment & 1 ? this.board.across : 1)];
  }

  between(point, neighbour) {
    const runsDown = Math.abs(point - neighbour) === this.board.across;
    return 2 * Math.min(point, neighbour) + (runsDown ? 1 : 0);
  }

  // The point one step away, or null off the board.
  beside(point, right, down) {
    const { across, down: rows } = this.board;
    const column = (point % across) + right;
    const row = Math.floor(point / across) + down;
    return column >= 0 && column < across && row >= 0 && row < rows ? row * across + column : null;
  }

  neighbours(point) {
    return [[1, 0], [0, 1], [-1, 0], [0, -1]]
      .map(([right, down]) => this.beside(point, right, down))
      .filter((other) => other !== null);
  }

  joined(point) {
    return this.neighbours(point).filter((other) => this.isDrawn(this.between(point, other)));
  }

  isDrawn(segment) {
    return this.marks[segment] === DRAWN;
  }

  segmentsMarked(mark) {
    return [...this.marks.keys()].filter((segment) => this.marks[segment] === mark);
  }

  // The points of each connected line.
  pieces() {
    const seen = new Set();
    const pieces = [];
    for (const start of this.points) {
      if (seen.has(start) || this.joined(start).length === 0) continue;
      const piece = new Set([start]);
      for (const point of piece) {
        seen.add(point);
        for (const other of this.joined(point)) piece.add(other);
      }
      pieces.push([...piece]);
    }
    return pieces;
  }

  // Makes all that was marked since the last call one step of undo.
  settle() {
    if (this.marks.every((mark, segment) => mark === this.settled[segment])) return;
    this.past.push(this.settled);
    this.future = [];
    this.settled = this.marks.slice();
  }

  abandon() {
    this.marks = this.settled.slice();
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  travel(from, to) {
    if (from.length === 0) return;
    to.push(this.settled);
    this.settled = from.pop();
    this.abandon();
  }
}
