// The hexes, and which of them are highlighted.

import { byId, fill, svg } from "./dom.js";
import { start } from "./session.js";
import { drawTokens } from "./tokens.js";

const MARGINS = { x: 46, y: 53 };
const ZOOM_MARGIN = 120;
// The share of the board's width that a compact position may fill.
const COMPACT = 0.8;

let drawn = "";

export function drawBoard(page) {
  const { board } = page.view;
  const hexes = JSON.stringify(board.hexes);
  if (hexes !== drawn) fill(byId("hexes"), board.hexes.map(hexagon));
  drawn = hexes;
  light(page);
  fill(byId("starts"), page.settingUp ? page.view.map.starts.map(startingHex) : []);
  fill(byId("arrows"), page.settingUp ? [] : board.arrows.map(arrow));
  drawTokens(page);
  frame(page);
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
    svg("text", { class: "label", y: -27 }, hex.label),
    !hex.plain && svg("text", { class: "terrain", y: 36 }, hex.terrain.slice(0, 8)),
  );
}

const startingHex = ({ player, number, x, y }) =>
  svg(
    "g",
    { class: `start player-${player}`, transform: `translate(${x} ${y})` },
    svg("rect", { x: -19, y: -19, width: 38, height: 38, rx: player === 1 ? 19 : 6 }),
    svg("text", { y: 7 }, number === 1 ? "Ex" : String(number)),
  );

function light({ view, settingUp }) {
  const moves = !settingUp && !view.prompt && view.sheet ? view.sheet.moves : [];
  const choices = view.prompt?.hexes ?? moves.map((answer) => ({ answer, legal: true }));
  const byPlace = new Map(choices.map((choice) => [String(choice.answer), choice]));
  view.board.hexes.forEach((hex, index) => {
    const [element, choice] = [byId("hexes").children[index], byPlace.get(String(hex.at))];
    const home = settingUp && view.map.starts.find((each) => String(each.at) === String(hex.at));
    const starts = home ? `, starting hex ${home.number} of player ${home.player}` : "";
    const name = `${hex.label}, ${hex.terrain}${starts}${choice?.legal ? ", legal" : ""}`;
    element.classList.toggle("lit", Boolean(choice?.legal));
    element.setAttribute("aria-label", name);
    element.firstChild.textContent = choice?.why || name;
  });
}

/** The box around these hexes or tokens. It keeps the board's shape, and stays on the board. */
function around(shapes, hexes) {
  const axes = Object.entries(MARGINS).map(([axis, margin]) => {
    const along = (items) => items.map((item) => item[axis]);
    const [low, high] = [Math.min(...along(shapes)), Math.max(...along(shapes))];
    const whole = 2 * (Math.max(...along(hexes)) + margin);
    return { middle: (low + high) / 2, whole, share: (high - low + 2 * ZOOM_MARGIN) / whole };
  });
  const share = Math.min(1, Math.max(...axes.map((axis) => axis.share)));
  const sizes = axes.map(({ whole }) => whole * share);
  const corner = axes.map(({ middle, whole }, index) =>
    Math.max(-whole / 2, Math.min(middle - sizes[index] / 2, whole / 2 - sizes[index])),
  );
  return { share, box: [...corner, ...sizes].join(" ") };
}

const features = ({ tokens, hexes }) => [...tokens, ...hexes.filter((hex) => !hex.plain)];

/** Whether the units and the terrain are close enough together to zoom in on them all. */
export const isCompact = (board) =>
  board.tokens.length > 0 && around(features(board), board.hexes).share < COMPACT;

/** The zoomed view has the highlighted hexes and every unit, or only the selected if far apart. */
function frame({ view: { board }, zoomed, unit }) {
  const lit = [...byId("board").querySelectorAll(".lit")].map((each) => each.dataset.at);
  const ends = board.arrows.flatMap((each) => each.ends);
  const aimedAt = new Set([...lit, ...ends.map((at) => JSON.stringify(at))]);
  const selected = board.tokens.filter((token) => token.id === unit);
  const close = [
    ...(isCompact(board) || !selected.length ? features(board) : selected),
    ...board.hexes.filter((hex) => aimedAt.has(JSON.stringify(hex.at))),
  ];
  const shown = zoomed && close.length ? close : board.hexes;
  byId("board").setAttribute("viewBox", around(shown, board.hexes).box);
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
