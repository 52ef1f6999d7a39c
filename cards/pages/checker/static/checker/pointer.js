// Clicking and dragging, by mouse or finger.

import { chooseHex, chooseUnit, drop, tokenOf } from "./actions.js";
import { showsCloseUp } from "./close-up.js";
import { byId, html } from "./dom.js";
import { page } from "./session.js";

// A press that wanders fewer pixels than this is a click.
const SLACK = 7;

let drag = null;
let justDragged = false;
let byFinger = false;

/** Chooses the unit or hex that `element` belongs to. */
export function choose(element, unless) {
  const { at, unit } = element.closest(".token, .hex")?.dataset ?? {};
  if (!at) return;
  const place = JSON.parse(at);
  const ask = () => unless?.(place, unit);
  if (unit) chooseUnit(unit, ask);
  else chooseHex(place, ask);
}

function click({ target }) {
  if (!justDragged) choose(target, (at, unit) => showsCloseUp(at, unit, byFinger));
}

function press(event) {
  justDragged = false;
  byFinger = event.pointerType === "touch";
  if (event.button !== 0 || page.view.prompt) return;
  const { unit } = event.target.closest(".token")?.dataset ?? {};
  // On a touch screen the list of cards scrolls, so a card is placed by two taps.
  const { card } = (!byFinger && event.target.closest("[data-card]")?.dataset) || {};
  const painting = page.tool?.terrain && event.target.closest("#board");
  if (unit || card || painting) drag = { unit, card, painting, x: event.clientX, y: event.clientY };
}

function under({ clientX, clientY }) {
  const elements = document.elementsFromPoint(clientX, clientY);
  const find = (kind) => elements.map((element) => element.closest(kind)).find(Boolean);
  const [hex, token] = [find("#board .hex"), find("#board .token")];
  const host = page.settingUp && token && token.dataset.unit !== drag.unit ? token : null;
  return (
    hex && { element: host ?? hex, hex, at: JSON.parse(hex.dataset.at), host: host?.dataset.unit }
  );
}

function move(event) {
  if (!drag || (!drag.moved && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < SLACK))
    return;
  drag.moved = true;
  const target = under(event);
  if (drag.painting) {
    if (target && target.hex.dataset.hex !== drag.painted) chooseHex(target.at);
    drag.painted = target?.hex.dataset.hex;
    return;
  }
  drag.over?.classList.remove("over");
  drag.over = target?.element;
  drag.over?.classList.add("over");
  drag.ghost ??= document.body.appendChild(html("div", { class: "ghost" }));
  drag.ghost.textContent = caption(target);
  drag.ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
}

function caption(target) {
  const nameOf = (id) => tokenOf(id)?.name;
  const name = drag.card ?? nameOf(drag.unit);
  if (!target) return name;
  return target.host
    ? `Attach ${name} to ${nameOf(target.host)}`
    : `${name} to ${target.hex.dataset.hex}`;
}

function release(event) {
  if (!drag) return;
  const target = drag.ghost && event.type === "pointerup" && under(event);
  if (target) drop(drag, target);
  drag.over?.classList.remove("over");
  drag.ghost?.remove();
  justDragged = Boolean(drag.moved);
  drag = null;
}

export function listenToPointer() {
  const board = byId("board");
  board.addEventListener("click", click);
  // Browsers ignore `touch-action` inside an SVG, and would scroll the page under the drag.
  board.addEventListener("touchmove", (event) => drag && event.preventDefault(), {
    passive: false,
  });
  byId("checker").addEventListener("pointerdown", press);
  addEventListener("pointermove", move);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
}
