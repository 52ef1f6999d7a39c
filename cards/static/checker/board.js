// The hexes, and what is lit on them.

import { byId, fill, svg } from "./dom.js";
import { start } from "./session.js";
import { drawTokens } from "./tokens.js";

const HALF_WIDTH = 46;
const HALF_HEIGHT = 53;
const ZOOM_MARGIN = 130;

let drawn = "";

export function drawBoard(page) {
  const { board } = page.view;
  const hexes = JSON.stringify(board.hexes);
  if (hexes !== drawn) fill(byId("hexes"), board.hexes.map(hexagon));
  drawn = hexes;
  light(page);
  frame(page);
  fill(byId("arrows"), page.settingUp ? [] : board.arrows.map(arrow));
  drawTokens(page);
}

function hexagon(hex) {
  return svg(
    "g",
    {
      class: "hex",
      role: "button",
      tabindex: hex.x === 0 && hex.y === 0 ? 0 : -1,
      transform: `translate(${hex.x} ${hex.y})`,
      style: `--terrain: ${hex.colour}`,
      "data-key": hex.label,
      "data-hex": hex.label,
      "data-at": JSON.stringify(hex.at),
    },
    svg("title"),
    svg("polygon", { points: start.corners }),
    svg("polygon", { class: "glow", points: start.corners, transform: "scale(0.9)" }),
    svg("circle", { class: "dot", r: 7 }),
    svg("text", { class: "label", y: -28 }, hex.label),
    !hex.plain && svg("text", { class: "terrain", y: 36 }, hex.terrain.slice(0, 8)),
  );
}

function light({ view, settingUp }) {
  const moves = !settingUp && !view.prompt && view.sheet ? view.sheet.moves : [];
  const choices = view.prompt?.hexes ?? moves.map((answer) => ({ answer, legal: true }));
  const byPlace = new Map(choices.map((choice) => [String(choice.answer), choice]));
  view.board.hexes.forEach((hex, index) => {
    const [element, choice] = [byId("hexes").children[index], byPlace.get(String(hex.at))];
    const name = `${hex.label}, ${hex.terrain}${choice?.legal ? ", legal" : ""}`;
    element.classList.toggle("lit", Boolean(choice?.legal));
    element.setAttribute("aria-label", name);
    element.firstChild.textContent = choice?.why || name;
  });
}

/** Zoomed in, the board shows the selected unit's surroundings, or else just the units. */
function frame({ view, zoomed, unit }) {
  const { hexes } = view.board;
  const selected = view.board.tokens.filter((token) => token.id === unit);
  const tokens = selected.length ? selected : view.board.tokens;
  const span = (shapes, axis, margin) => [
    shapes.reduce((least, shape) => Math.min(least, shape[axis]), Infinity) - margin,
    shapes.reduce((most, shape) => Math.max(most, shape[axis]), -Infinity) + margin,
  ];
  const close = zoomed && tokens.length;
  const [left, right] = close ? span(tokens, "x", ZOOM_MARGIN) : span(hexes, "x", HALF_WIDTH);
  const [top, bottom] = close ? span(tokens, "y", ZOOM_MARGIN) : span(hexes, "y", HALF_HEIGHT);
  byId("board").setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
}

const arrow = ({ line, head, refused }) =>
  svg(
    "g",
    { class: refused ? "arrow refused" : "arrow" },
    svg("polyline", { points: line }),
    svg("path", { d: head }),
  );

/** The hex next to this one, toward an arrow key. Up and down zigzag, to keep in one column. */
export function neighbour(element, [across, down]) {
  const [q, r] = JSON.parse(element.dataset.at);
  const lean = Math.abs(r) % 2;
  const places = down
    ? [lean, 1 - lean].map((shift) => [q - shift + (down < 0 ? 1 : 0), r + down])
    : [[q + across, r]];
  const found = places.map((at) =>
    byId("hexes").querySelector(`[data-at="${JSON.stringify(at)}"]`),
  );
  return found.find(Boolean);
}
