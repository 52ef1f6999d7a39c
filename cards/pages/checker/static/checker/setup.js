// The tools that build a starting position.

import { edit } from "./actions.js";
import { button, byId, fill, html, onPhone } from "./dom.js";
import { focusHex } from "./keyboard.js";
import { get, urls } from "./server.js";
import { inTurn, page, set } from "./session.js";

const TYPING_PAUSE = 120;

let searches = 0;

export function drawSetup({ tool, view }) {
  for (const each of byId("setup").querySelectorAll("[data-card], [data-terrain]")) {
    const { card, terrain } = each.dataset;
    each.setAttribute(
      "aria-pressed",
      String(card ? card === tool?.card : terrain === tool?.terrain),
    );
  }
  for (const each of byId("setup").querySelectorAll("[data-start]")) {
    each.setAttribute("aria-pressed", String(Number(each.dataset.start) === tool?.start));
  }
  const saved = [...byId("map").options].some((option) => option.value === view.map.name);
  byId("map").value = saved ? view.map.name : "";
  byId("save-map")?.setAttribute("href", `${urls.saveMap}?s=${view.link}`);
  byId("save-map")?.toggleAttribute("hidden", !view.link);
  byId("radius").value = view.board.radius;
  byId("begins").value = view.begins;
  for (const each of byId("setup").querySelectorAll("[data-option]")) {
    each.value = view.options[each.dataset.option] ?? "";
  }
}

function take(tool) {
  const held = JSON.stringify(tool) === JSON.stringify(page.tool);
  set({ tool: held ? null : tool });
  if (held) return;
  byId("board").scrollIntoView({ block: "nearest" });
  focusHex(byId("hexes").querySelector("[tabindex='0']"));
}

async function search() {
  const mine = ++searches;
  const found = await get(urls.cards, { q: byId("card-search").value }).catch(({ message }) => ({
    cards: [],
    message,
  }));
  if (mine !== searches) return;
  const note =
    found.message ||
    (found.more && "There are more: keep typing.") ||
    (!found.cards.length && "No card matches.");
  fill(byId("found"), found.cards.map(entry), note && html("p", { class: "small muted" }, note));
  byId("found").ariaBusy = "false";
}

const entry = ({ name, about }, index) =>
  button([html("b", {}, name), html("small", {}, about)], () => take({ card: name }), {
    "data-card": name,
    "data-key": name,
    tabindex: index ? -1 : 0,
  });

/** The list is one stop for Tab; the arrows move within it. */
function throughCards(event) {
  const stops = [byId("card-search"), ...byId("found").querySelectorAll("button")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  stops[stops.indexOf(event.target) + step]?.focus();
}

function changed({ target }) {
  if (target.name === "side") set({ side: Number(target.value) });
  if (target.id === "map") edit({ do: "map", name: target.value });
  if (target.id === "begins") edit({ do: "begin", player: Number(target.value) });
  if (target.id === "radius") edit({ do: "resize", radius: Math.round(target.valueAsNumber || 0) });
  if (target.dataset.option)
    edit({ do: "option", name: target.dataset.option, value: target.value });
}

export function listenToSetup() {
  let timer;
  byId("card-search").addEventListener("input", () => {
    clearTimeout(timer);
    // An answer that is still on its way is for what was typed before.
    searches += 1;
    byId("found").ariaBusy = "true";
    timer = setTimeout(search, TYPING_PAUSE);
  });
  byId("card-form").addEventListener("submit", (event) => {
    event.preventDefault();
    clearTimeout(timer);
    inTurn(async () => {
      await search();
      byId("found").querySelector("button")?.click();
    });
  });
  for (const each of byId("setup").querySelectorAll("[data-terrain]")) {
    each.addEventListener("click", () => take({ terrain: each.dataset.terrain }));
  }
  for (const each of byId("setup").querySelectorAll("[data-start]")) {
    each.addEventListener("click", () => take({ start: Number(each.dataset.start) }));
  }
  byId("setup").addEventListener("change", changed);
  byId("card-search").addEventListener("focus", ({ target }) => {
    target.select();
    // The results are under the box, where a phone's keyboard would cover them.
    if (onPhone()) byId("setup").scrollIntoView();
  });
  byId("card-search").addEventListener("keydown", throughCards);
  byId("found").addEventListener("keydown", throughCards);
  byId("deploy").addEventListener("click", async () => {
    await edit({ do: "deploy", teams: [byId("team1").value, byId("team2").value] });
    scrollTo({ top: 0 });
    byId("begin").focus({ preventScroll: true });
  });
  byId("clear").addEventListener("click", () => edit({ do: "clear" }));
  search();
}
