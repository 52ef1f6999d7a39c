/** The outlines over the card's picture, which can be dragged and resized. */
import { CARD_HEIGHT, CARD_WIDTH, POINTS_IN_MM, nameOf, place } from "./design.js";

const HANDLES = ["n", "e", "s", "w", "ne", "se", "sw", "nw"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIDES = ["x", "y", "width", "height"];
const MARGIN = 9;
const SNAP = 1.5;
const LEAST_DRAG_PIXELS = 3;
const LEAST_SIDE = 3;

export class Stage {
  /** `editor` has `design`, `chosen`, `choose(box)`, `moved()` and `changed()`. */
  constructor(element, editor) {
    this.element = element;
    this.editor = editor;
    this.frames = new Map();
    // How far each box is from its own numbers on the card shown, where long text has moved it.
    this.shifts = new WeakMap();
    element.addEventListener("pointerdown", (event) => this.drag(event));
    element.addEventListener("keydown", (event) => this.nudge(event));
  }

  /** Takes the places that the renderer gave to these boxes, when they had the numbers in `sent`. */
  follow(boxes, sent, places) {
    boxes.forEach((box, at) => {
      const isShown = places[at][3] > 0;
      this.shifts.set(box, SIDES.map((side, index) => (isShown ? places[at][index] - sent[at][side] : 0)));
    });
    this.draw();
  }

  shown(box) {
    return SIDES.map((side, index) => box[side] + (this.shifts.get(box)?.[index] ?? 0));
  }

  draw() {
    const { design, chosen } = this.editor;
    for (const [box, frame] of this.frames) {
      if (design.boxes.includes(box)) continue;
      frame.remove();
      this.frames.delete(box);
    }
    for (const box of design.boxes) {
      const frame = this.frames.get(box) ?? this.add(box);
      const [x, y, width, height] = this.shown(box);
      Object.assign(frame.style, {
        left: `${(100 * x) / CARD_WIDTH}%`,
        top: `${(100 * y) / CARD_HEIGHT}%`,
        width: `${(100 * width) / CARD_WIDTH}%`,
        height: `${(100 * height) / CARD_HEIGHT}%`,
        // The smaller box is on top, so that a frame doesn't hide all the others from the pointer.
        zIndex: Math.round(CARD_WIDTH * CARD_HEIGHT - width * height),
      });
      frame.classList.toggle("chosen", box === chosen);
      frame.classList.toggle("large", width * height > (CARD_WIDTH * CARD_HEIGHT) / 5);
      frame.ariaLabel = frame.title = nameOf(box);
    }
  }

  add(box) {
    const frame = Object.assign(document.createElement("div"), { className: "frame", tabIndex: 0, role: "group", box });
    for (const handle of HANDLES) frame.appendChild(document.createElement("span")).dataset.handle = handle;
    frame.addEventListener("focus", () => this.editor.choose(box));
    this.frames.set(box, this.element.appendChild(frame));
    return frame;
  }

  drag(down) {
    const frame = down.target.closest(".frame");
    if (!frame || down.button) return;
    const { box } = frame;
    const handle = down.target.dataset.handle;
    const start = { ...box };
    const [x, y, width, height] = this.shown(box);
    const others = this.editor.design.boxes.filter((other) => other !== box).map((other) => this.shown(other));
    const guides = (axis, length) => [
      ...[0, MARGIN, length / 2, length - MARGIN, length],
      ...others.flatMap((other) => [other[axis], other[axis] + other[axis + 2]]),
    ];
    const scale = CARD_WIDTH / this.element.getBoundingClientRect().width;
    let hasMoved = false;
    this.editor.choose(box);
    frame.setPointerCapture(down.pointerId);
    frame.onpointermove = (move) => {
      const [right, lower] = [move.clientX - down.clientX, move.clientY - down.clientY];
      hasMoved ||= Math.hypot(right, lower) > LEAST_DRAG_PIXELS;
      if (!hasMoved) return;
      const across = { own: [start.x, start.width], shown: [x, width], limit: CARD_WIDTH, ends: "we" };
      const upright = { own: [start.y, start.height], shown: [y, height], limit: CARD_HEIGHT, ends: "ns" };
      const [newX, newWidth] = dragged(across, right * scale, handle, move.altKey ? [] : guides(0, CARD_WIDTH));
      const [newY, newHeight] = dragged(upright, lower * scale, handle, move.altKey ? [] : guides(1, CARD_HEIGHT));
      place(box, { x: newX, y: newY, width: newWidth, height: newHeight });
      this.editor.moved();
    };
    frame.onlostpointercapture = () => {
      frame.onpointermove = null;
      if (hasMoved) this.editor.changed();
    };
  }

  nudge(event) {
    const { box } = event.target;
    if (!box || !ARROWS[event.key]) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key].map((steps) => (steps * POINTS_IN_MM) / 4);
    place(box, event.shiftKey ? { width: box.width + across, height: box.height + down } : { x: box.x + across, y: box.y + down });
    this.editor.changed();
  }
}

/** A box's start and length along one axis, after a drag of all of it or of one of its ends. */
function dragged({ own: [start, length], shown, limit, ends }, distance, handle, guides) {
  const [first, last] = [...ends].map((end) => !handle || handle.includes(end));
  const edges = [first && shown[0], last && shown[0] + shown[1], !handle && shown[0] + shown[1] / 2];
  const gaps = edges.flatMap((edge) => (edge === false ? [] : guides.map((guide) => guide - edge - distance)));
  const [gap = 0] = gaps.filter((each) => Math.abs(each) < SNAP).sort((a, b) => Math.abs(a) - Math.abs(b));
  const by = distance + gap;
  if (first && last) return [start + by, length];
  if (last) return [start, Math.min(Math.max(length + by, LEAST_SIDE), limit - start)];
  const moved = first ? Math.max(Math.min(by, length - LEAST_SIDE), -start) : 0;
  return [start + moved, length - moved];
}
