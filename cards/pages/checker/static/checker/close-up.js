// A hex's units at full size, for a press that could mean more than one thing: the hex is too
// crowded for a finger, or an enemy stands on a hex that the selected unit can move to.

import { chooseHex, chooseUnit, same, tokenOf } from "./actions.js";
import { button, byId, fill, html } from "./dom.js";
import { page } from "./session.js";
import { unitButton } from "./tokens.js";

// The width in pixels under which a token can't be told from its neighbour.
const LEAST = { touch: 30, mouse: 11 };
const GAP = 8;

const box = byId("close-up");

/** Opens the close-up if a press on this hex, or on `unit` in it, calls for one. */
export function showsCloseUp(at, unit, touch) {
  const { view, tool, settingUp } = page;
  if (tool || (view.prompt && !view.prompt.units.length)) return false;
  const here = view.board.tokens.filter((token) => same(token.at, at));
  const mover = !view.prompt && tokenOf(page.unit);
  const reaches = () => settingUp || view.sheet.moves.some((to) => same(to, at));
  const canMove = mover && !same(mover.at, at) && reaches();
  const isEnemy = canMove && !settingUp && unit && tokenOf(unit)?.player !== mover.player;
  const inTheWay = isEnemy && !view.sheet.attacks.includes(unit);
  const meansUnit = unit || !page.unit || view.prompt;
  const crowded = here.length > 1 && (!unit || smallest(at) < LEAST[touch ? "touch" : "mouse"]);
  if (!inTheWay && !(meansUnit && crowded)) return false;

  const hex = view.board.hexes.find((each) => same(each.at, at));
  const move = () => button(`Move ${mover.name} here`, () => chooseHex(at), { class: "primary" });
  fill(
    box,
    html("h2", { id: "close-up-title" }, `${hex.label}, ${hex.terrain}`),
    canMove && move(),
    here.map((token) => unitButton(token, page, chooseUnit, facts(token))),
  );
  box.showModal();
  placeBeside(byId("hexes").querySelector(`[data-hex="${hex.label}"]`).getBoundingClientRect());
  return true;
}

function smallest(at) {
  const bodies = byId("tokens").querySelectorAll(`[data-at="${JSON.stringify(at)}"] .body`);
  return Math.min(...[...bodies].map((body) => body.getBoundingClientRect().width));
}

function facts({ id, life, host, statuses }) {
  const attackable = !page.settingUp && !page.view.prompt && page.view.sheet?.attacks.includes(id);
  const why = !page.settingUp && !page.view.prompt && page.view.sheet?.why_no_attack[id];
  const riding = host && `riding ${tokenOf(host).name}`;
  return [attackable && "Attack", `Life ${life}`, riding, ...statuses, why && `No attack: ${why}`];
}

function placeBeside(hex) {
  const { width, height } = box.getBoundingClientRect();
  const within = (wanted, most) => `${Math.max(GAP, Math.min(wanted, most - GAP))}px`;
  const top = hex.bottom + height + GAP > innerHeight ? hex.top - height : hex.bottom;
  box.style.left = within((hex.left + hex.right - width) / 2, innerWidth - width);
  box.style.top = within(top, innerHeight - height);
}

box.addEventListener("click", () => box.close());
