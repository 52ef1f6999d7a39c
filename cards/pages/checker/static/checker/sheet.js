// The selected unit: its card and, in play, its stats, effects and all that it could try.

import { begin, edit } from "./actions.js";
import { button, byId, fill, html } from "./dom.js";
import { chip, describe } from "./tokens.js";

export function drawSheet(page) {
  const { sheet, board } = page.view;
  const unit = sheet && [...board.tokens, ...board.gone].find((each) => each.id === sheet.id);
  byId("no-sheet").hidden = Boolean(unit);
  drawCard(sheet, unit);
  fill(byId("shortcuts"), unit && shortcuts(unit, sheet, page));
  if (!unit) return fill(byId("sheet"));
  fill(
    byId("sheet"),
    html(
      "header",
      {},
      chip(unit.player, unit.mark),
      html(
        "div",
        {},
        html("h2", {}, unit.name),
        html("p", { class: "small muted" }, `Player ${unit.player}, ${describe(unit, board)}`),
      ),
    ),
    page.settingUp ? [placement(unit, board), startingCounters(unit, sheet)] : inPlay(unit, sheet, page.draft),
  );
}

/** The picture is left alone unless it changes, or it would flicker at each click. */
function drawCard(sheet, unit) {
  const link = byId("card");
  link.hidden = !sheet?.picture;
  if (link.hidden || link.firstChild?.getAttribute("src") === sheet.picture) return;
  link.href = sheet.url;
  fill(link, html("img", { src: sheet.picture, alt: `The card of ${unit.card}` }));
}

const acting =
  (unit, draft) =>
  (action, name = "") => ({
    type: "button",
    class: action.legal ? "action" : "action refused",
    "data-key": `${action.answer} ${name}`,
    "aria-pressed": String(draft?.do === action.answer && (draft.name ?? "") === name),
    onclick: () => begin({ do: action.answer, unit: unit.id, name }),
  });

/** On a phone the sheet is out of sight, so the unit's actions also stand under the board. */
function shortcuts(unit, sheet, { draft, settingUp }) {
  if (settingUp) {
    return [
      button("Life, side or host…", () => byId("unit").scrollIntoView()),
      button("Remove it", () => edit({ do: "remove", unit: unit.id })),
    ];
  }
  const act = acting(unit, draft);
  const powers = sheet.powers.filter((each) => !each.automatic);
  return [
    sheet.actions.map((each) => html("button", act(each), each.label)),
    powers.map((each) => html("button", act(each, each.label), each.label)),
    button("Referee…", showReferee),
  ];
}

function showReferee() {
  const tools = byId("sheet").querySelector(".referee");
  tools.open = true;
  tools.scrollIntoView({ block: "center" });
}

function inPlay(unit, sheet, draft) {
  const act = acting(unit, draft);
  const sources = [...sheet.stats.map((stat) => stat.source), ...sheet.effects].filter(Boolean);
  return [
    html("dl", { class: "stats" }, lifeStat(unit, sheet), sheet.stats.map(stat)),
    unit.statuses?.length > 0 &&
      html(
        "p",
        { class: "statuses" },
        unit.statuses.map((text) => html("span", { class: "badge" }, text)),
      ),
    sources.length > 0 &&
      html(
        "ul",
        { class: "effects" },
        sources.map((text) => html("li", {}, text)),
      ),
    html(
      "div",
      { class: "basic" },
      sheet.actions.map((each) =>
        html("button", act(each), html("b", {}, each.label), refusal(each)),
      ),
    ),
    sheet.powers.map((each) =>
      each.automatic
        ? html("div", { class: "action automatic" }, power(each))
        : html("button", act(each, each.label), power(each), refusal(each)),
    ),
    refereeTools(unit, sheet),
  ];
}

const lifeStat = ({ life, full_life }, { life_label }) =>
  html(
    "div",
    { class: "life" },
    html("dt", {}, life_label),
    html("dd", {}, life, html("small", {}, `/${full_life}`)),
  );

const stat = ({ label, value, change, source }) =>
  html(
    "div",
    { class: change ? "changed" : null, title: source || null },
    html("dt", {}, label),
    html("dd", {}, value, change !== 0 && html("small", {}, change > 0 ? "▲" : "▼")),
  );

const power = ({ label, facts, html: escaped, unread }) => [
  html(
    "span",
    {},
    html("b", {}, label),
    unread && html("span", { class: "badge unread" }, "Unread"),
  ),
  html("small", { class: "muted" }, facts),
  Object.assign(html("small"), { innerHTML: escaped }),
];

const refusal = ({ legal, why, only_unread }) =>
  !legal && !only_unread && html("small", { class: "why" }, why);

const refereeTools = (unit, sheet) =>
  html(
    "details",
    { class: "referee", "data-key": "referee" },
    html("summary", {}, "Referee: change it by hand"),
    html(
      "div",
      { class: "row" },
      sheet.referee.map(({ name, label }) =>
        button(label, () => begin({ do: "referee", unit: unit.id, name }), { class: "small" }),
      ),
    ),
  );

function placement(unit, board) {
  const change = (what, values) => edit({ do: what, unit: unit.id, ...values });
  const hosts = board.tokens
    .filter((token) => token.id !== unit.id)
    .map((token) => [token.id, token.name]);
  const hexes = board.hexes.map((hex) => [JSON.stringify(hex.at), hex.label]);
  const onchange = ({ target }) => change("life", { value: Math.round(target.valueAsNumber || 0) });
  return html(
    "div",
    { class: "placement" },
    html(
      "label",
      {},
      "Life",
      html("input", { type: "number", value: unit.life, "data-key": "life", onchange }),
    ),
    menu(
      "Player",
      [
        [1, "1"],
        [2, "2"],
      ],
      unit.player,
      (value) => change("player", { value: Number(value) }),
    ),
    menu("Hex", hexes, JSON.stringify(unit.at), (value) =>
      change("place", { at: JSON.parse(value) }),
    ),
    menu("Attached to", [["", "Nobody"], ...hosts], unit.host ?? "", (host) =>
      change("attach", { host }),
    ),
    button("Remove", () => change("remove"), { class: "danger" }),
  );
}

function startingCounters(unit, sheet) {
  const give = (name, value) => edit({ do: "counters", unit: unit.id, name, value });
  const held = Object.entries(unit.counters).map(([name, value]) => {
    const onchange = ({ target }) => give(name, Math.round(target.valueAsNumber || 0));
    const box = { type: "number", min: 0, value, "data-key": `counter ${name}`, onchange };
    return html("label", {}, `${name} counters`, html("input", box));
  });
  const kind = html("input", {
    list: "known-counters",
    required: true,
    autocapitalize: "none",
    placeholder: sheet.known_counters[0] ?? "poison",
    "data-key": "new counter",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    give(kind.value, (unit.counters[kind.value.trim().toLowerCase()] ?? 0) + 1);
  };
  const known = sheet.known_counters.map((value) => html("option", { value }));
  return [
    held.length > 0 && html("div", { class: "placement" }, held),
    html(
      "form",
      { class: "placement new-counter", onsubmit },
      html("label", {}, "Starts with a counter", kind),
      html("datalist", { id: "known-counters" }, known),
      html("button", { "data-key": "add counter" }, "Add"),
    ),
  ];
}

function menu(label, options, current, choose) {
  const items = options.map(([value, text]) =>
    html("option", { value, selected: value === current }, text),
  );
  const select = html(
    "select",
    { "aria-label": label, "data-key": label, onchange: ({ target }) => choose(target.value) },
    items,
  );
  return html("label", {}, label, select);
}
