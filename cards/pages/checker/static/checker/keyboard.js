import { cancel, edit, goTo, stepBy } from "./actions.js";
import { neighbour } from "./board.js";
import { byId } from "./dom.js";
import { choose } from "./pointer.js";
import { page, redo, undo } from "./session.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The board is one stop for Tab; the arrows move within it. */
export function focusHex(hex) {
  if (!hex) return;
  for (const other of byId("hexes").querySelectorAll("[tabindex='0']")) other.tabIndex = -1;
  hex.tabIndex = 0;
  hex.focus({ preventScroll: true });
}

function onBoard({ key, target }) {
  if (key === "Enter" || key === " ") return () => choose(target);
  const hex = byId("hexes").querySelector(`[data-at="${target.dataset.at}"]`);
  return hex && ARROWS[key] && (() => focusHex(neighbour(hex, ARROWS[key])));
}

function anywhere({ key, ctrlKey, metaKey, shiftKey }) {
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  if (page.settingUp) {
    if (key === "/") return () => byId("card-search").focus();
    return key === "Delete" && page.unit && (() => edit({ do: "remove", unit: page.unit }));
  }
  if (key.toLowerCase() === "b") return () => byId("suggest").click();
  const pressed =
    key.toLowerCase() === "n"
      ? byId("turn-steps").querySelector(".primary")
      : byId("sheet").querySelectorAll("button.action")[key - 1];
  if (pressed) return () => pressed.click();
  const [back, on] = [() => stepBy(-1), () => stepBy(1)];
  const keys = { ArrowLeft: back, "[": back, ArrowRight: on, "]": on };
  return { ...keys, "{": () => goTo(0), "}": () => goTo(null) }[key];
}

export function listenToKeyboard() {
  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") return cancel();
    if (event.target.matches("input:not([type=radio]), select, textarea")) return;
    if (event.target.matches("[type=radio]") && ARROWS[event.key]) return;
    const action = (event.target.closest("#board") && onBoard(event)) || anywhere(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
