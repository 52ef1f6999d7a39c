// The verdict on the steps shown, its reasons, and how another option would change it.

import { begin, edit, open } from "./actions.js";
import { known, line, wording } from "./citations.js";
import { button, byId, counted, fill, html } from "./dom.js";
import { post, urls } from "./server.js";
import { address } from "./session.js";

const SIGNS = { legal: "✓", illegal: "✕", unknown: "?", broken: "!" };

let compared = "";

export function drawVerdict({ view }) {
  const { verdict, rules, at } = view;
  const cited = known(verdict.rules, rules);
  const box = byId("verdict");
  box.className = `panel verdict ${verdict.kind}`;
  box.hidden = !at && !verdict.notes.length;
  fill(
    byId("reasons"),
    html(
      "h2",
      {},
      html("span", { class: "sign", "aria-hidden": "true" }, SIGNS[verdict.kind]),
      at || verdict.kind !== "legal" ? verdict.label : "Starting position",
      verdict.without && `, without ${verdict.without}`,
    ),
    at > 0 &&
      html(
        "p",
        { class: "tried" },
        verdict.reasons.length
          ? `Step ${at}: ${view.timeline[at - 1].text}`
          : `${counted(at, "step")} played${verdict.by_hand ? ", with changes made by hand" : ""}.`,
      ),
    html(
      "ul",
      { class: "lines" },
      [...verdict.reasons, ...verdict.notes].map((each) => line(each, rules)),
    ),
    !verdict.reasons.length && latest(view),
    verdict.so_far.length > 0 && html("ul", { class: "lines so-far" }, verdict.so_far.map(change)),
    waysOn(verdict),
    verdict.reasons.length ? cited.map(wording) : restsOn(cited),
  );
  compare(view);
}

const waysOn = ({ way_on, edits }) =>
  (way_on || edits.length > 0) &&
  html(
    "div",
    { class: "row ways-on" },
    way_on && button(way_on.label, () => begin(way_on.draft), { class: "primary" }),
    edits.map((each) => button(each.label, () => edit(each.edit))),
  );

const change = ({ subject, before, after }) =>
  html(
    "li",
    {},
    `${subject}: `,
    html("span", { class: "muted" }, `${before} → `),
    html("b", {}, after),
  );

/** On a phone the steps are far below, and a player must see what the last one did. */
const latest = ({ timeline, at, rules }) =>
  at > 0 &&
  html(
    "ul",
    { class: "lines latest" },
    timeline[at - 1].lines.map((each) => line(each, rules)),
  );

function restsOn(cited) {
  if (!cited.length) return null;
  const provisional = cited.filter((rule) => rule.provisional).length;
  const summary = `Rests on ${counted(cited.length, "rule")}${provisional ? `, ${provisional} provisional` : ""}`;
  return html("details", { "data-key": "rules" }, html("summary", {}, summary), cited.map(wording));
}

/** Asked apart from the click, so that playing a game under five more options never delays it. */
async function compare({ link, at, verdict, board }) {
  const mine = JSON.stringify([link, at, verdict, board.tokens]);
  if (mine === compared) return;
  compared = mine;
  fill(byId("what-if"));
  if (!at) return;
  const { outcomes, message } = await post(urls.whatIf, { link, at }).catch(({ message }) => ({
    outcomes: [],
    message,
  }));
  if (mine !== compared) return;
  const failure =
    message &&
    html("p", { class: "small muted" }, `The other options were not compared. ${message}`);
  fill(byId("what-if"), outcomes.map(otherOutcome), failure);
}

function otherOutcome({ option, stops_at, differences, link }) {
  const onclick = (event) => {
    event.preventDefault();
    open(link);
  };
  return html(
    "div",
    { class: "notice warning" },
    html("b", {}, "An option changes this"),
    html("p", {}, `If the team ruled “${option}”${stops_at ? `, by step ${stops_at}` : ""}:`),
    html(
      "ul",
      {},
      differences.map(({ subject, before, after }) =>
        html("li", {}, `${subject}: `, html("b", {}, after), `, instead of ${before}`),
      ),
    ),
    html("a", { href: address({ link }), onclick }, "Show that outcome"),
  );
}
