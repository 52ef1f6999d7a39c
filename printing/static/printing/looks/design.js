/** The layout that is being edited, with its undo. Its text has the options, then a box to a line. */
export const options = JSON.parse(document.getElementById("options").textContent);
export const [CARD_WIDTH, CARD_HEIGHT] = options.card;
export const POINTS_IN_MM = 72 / 25.4;
const LEAST = 0.2;

const within = (value, least, most) => Math.min(Math.max(value, least), most);
const rounded = (value) => Math.round(value * 1000) / 1000;

/** Moves or resizes a box, keeping all of it on the card. */
export function place(box, changes) {
  const { x, y, width, height } = { ...box, ...changes };
  box.width = rounded(within(width, LEAST, CARD_WIDTH));
  box.height = rounded(within(height, LEAST, CARD_HEIGHT));
  box.x = rounded(within(x, 0, CARD_WIDTH - box.width));
  box.y = rounded(within(y, 0, CARD_HEIGHT - box.height));
}

export function nameOf(box) {
  if (box.shows === "field") return options.field[box.field] ?? `${box.field ?? "Field"} (not in the game)`;
  if (box.shows === "words" && box.words) return `“${box.words}”`;
  if (box.shows === "panel" && box.shape) return `${options.shows.panel}: ${options.shape[box.shape].toLowerCase()}`;
  return box.shows === "picture" && box.width === CARD_WIDTH ? "Frame" : options.shows[box.shows];
}

export class Design {
  constructor(textarea) {
    this.textarea = textarea;
    this.past = [];
    this.undone = [];
    this.read(textarea.value.trim());
  }

  read(text) {
    [this.card, ...this.boxes] = text.split("\n").map((line) => JSON.parse(line));
    this.textarea.value = this.kept = text;
  }

  /** Makes the text follow the boxes. A drag does this at each move, and `keep` once at its end. */
  write() {
    this.textarea.value = [this.card, ...this.boxes].map((part) => JSON.stringify(part)).join("\n");
  }

  keep() {
    this.write();
    if (this.textarea.value === this.kept) return;
    this.past.push(this.kept);
    this.undone = [];
    this.kept = this.textarea.value;
  }

  step(from, to) {
    if (!from.length) return;
    to.push(this.kept);
    this.read(from.pop());
  }
}
