// The units, on the board and in the list under it. Player 1 is round and player 2 square, so
// that no colour is needed to tell them apart.

import { chooseFromRoster } from "./actions.js";
import { byId, counted, fill, html, svg } from "./dom.js";

const CROWN = "M-11-21l-2-12 7 5 6-8 6 8 7-5-2 12z";

export function drawTokens(page) {
  const { tokens, gone } = page.view.board;
  const byUnit = new Map(tokens.map((token) => [token.id, token]));
  const riders = tokens.filter((token) => token.host);
  keep(byId("ties"), riders, (group, rider) => tie(group, rider, byUnit.get(rider.host)));
  keep(byId("tokens"), tokens, (group, token) => piece(group, token, page));
  const listed = [...tokens, ...gone].sort(
    (one, other) => one.player - other.player || one.order - other.order,
  );
  fill(
    byId("roster"),
    listed.map((unit) => rosterEntry(unit, page)),
  );
}

/** A unit's element stays from one view to the next, so that it glides and keeps the focus. */
function keep(layer, units, draw) {
  const groups = new Map([...layer.children].map((group) => [group.dataset.unit, group]));
  for (const unit of units) {
    draw(groups.get(unit.id) ?? layer.appendChild(svg("g", { "data-unit": unit.id })), unit);
    groups.delete(unit.id);
  }
  for (const group of groups.values()) group.remove();
}

function tie(group, rider, host) {
  group.style.transform = `translate(${host.x}px, ${host.y}px)`;
  const line = { x2: rider.x - host.x, y2: rider.y - host.y, "stroke-width": rider.tie };
  group.replaceChildren(svg("line", { class: "tie", ...line }));
}

/** Whether the unit can be chosen now, and if not, why. */
function choiceOf(unit, { view, settingUp }) {
  if (view.prompt) {
    const { units, buttons } = view.prompt;
    return [...units, ...(unit.in_play ? [] : buttons)].find(({ answer }) => answer === unit.id);
  }
  return { legal: !settingUp && view.sheet?.attacks.includes(unit.id) };
}

export function describe(unit, board) {
  if (!unit.in_play) return "out of play";
  const host = board.tokens.find((token) => token.id === unit.host);
  const facts = [`at ${unit.place}`, host && `attached to ${host.name}`, unit.engaged && "engaged"];
  return facts.filter(Boolean).join(", ");
}

function piece(group, token, page) {
  const choice = choiceOf(token, page);
  const where = describe(token, page.view.board);
  const name = `${token.name}, player ${token.player}, Life ${token.life}, ${[where, ...token.statuses].join(", ")}`;
  const classes = [
    "token",
    `player-${token.player}`,
    token.is_token && "made",
    token.taken && "taken",
    choice?.legal && "lit",
    token.id === page.unit && "selected",
  ];
  group.setAttribute("class", classes.filter(Boolean).join(" "));
  group.setAttribute("role", "button");
  group.setAttribute("tabindex", "0");
  group.setAttribute("aria-label", choice?.legal ? `${name}, legal target` : name);
  group.setAttribute("aria-pressed", String(token.id === page.unit));
  group.dataset.at = JSON.stringify(token.at);
  group.style.transform = `translate(${token.x}px, ${token.y}px) scale(${token.scale})`;
  fill(
    group,
    svg("title", {}, choice?.why || name),
    svg("circle", { class: "ring", r: 33 }),
    token.explorer && svg("path", { class: "crown", d: CROWN }),
    svg("rect", {
      class: "body",
      x: -24,
      y: -24,
      width: 48,
      height: 48,
      rx: token.player === 1 ? 24 : 8,
    }),
    svg("text", { class: "mark", y: 4 }, token.mark),
    badge(token.life < token.full_life ? "life hurt" : "life", 16, 18, token.life),
    token.unread && badge("unread", -18, 18, "?"),
    token.tags.map(tag),
  );
}

const tag = ({ kind, text, middle, box }) =>
  svg(
    "g",
    { class: `tag ${kind}` },
    svg("rect", { ...box, rx: 8 }),
    svg("text", { x: middle, y: -17 }, text),
  );

const badge = (kind, x, y, text) =>
  svg(
    "g",
    { class: `pip ${kind}`, transform: `translate(${x} ${y})` },
    svg("circle", { r: 11.5 }),
    svg("text", { y: 5 }, String(text)),
  );

export const chip = (player, mark = "") =>
  html("span", { class: `chip player-${player}`, "aria-hidden": "true" }, mark);

function rosterEntry(unit, page) {
  const turns = Object.entries(unit.turns_left).map(
    ([name, left]) => `${name}, ${counted(left, "turn")}`,
  );
  const facts = unit.in_play
    ? [unit.place, `Life ${unit.life}`, unit.host && `riding ${unit.host_name}`, ...unit.statuses, ...turns]
    : ["out of play"];
  return unitButton(unit, page, chooseFromRoster, facts);
}

export function unitButton(unit, page, choose, facts) {
  const choice = page.view.prompt && choiceOf(unit, page);
  const classes = ["unit", choice?.legal && "lit", !unit.in_play && "gone"];
  return html(
    "button",
    {
      type: "button",
      class: classes.filter(Boolean).join(" "),
      title: choice?.why || `${unit.name}, of player ${unit.player}`,
      "aria-pressed": String(unit.id === page.unit),
      "data-key": unit.id,
      onclick: () => choose(unit.id),
    },
    chip(unit.player, unit.mark),
    html(
      "span",
      {},
      html("b", {}, unit.name),
      html("small", {}, facts.filter(Boolean).join(" · ")),
    ),
  );
}
