// The steps, each with what it did; and what waits on the stack.

import { changeStep, edit, goTo } from "./actions.js";
import { line } from "./citations.js";
import { button, byId, fill, html } from "./dom.js";
import { chip } from "./tokens.js";

const MARKS = {
  illegal: ["error", "Not allowed"],
  unknown: ["unread", "Can't tell"],
  broken: ["error", "Can't be played"],
  unplayed: ["", "Not played"],
};

let drawn = "";

export function drawTimeline({ view, replacing, settingUp }) {
  drawStack(view.turn);
  const shown = JSON.stringify([view.timeline, view.at, replacing, settingUp]);
  if (shown === drawn) return;
  drawn = shown;
  const list = byId("timeline");
  byId("no-steps").hidden = view.timeline.length > 0;
  fill(
    list,
    view.timeline.map((step, index) => entry(step, index + 1, view, replacing)),
  );
  list.style.setProperty("--top", `${list.getBoundingClientRect().top + scrollY}px`);
  const current = list.querySelector("[aria-current]")?.closest("li");
  list.scrollTop = current
    ? current.offsetTop - Math.max(0, list.clientHeight - current.offsetHeight)
    : 0;
  const last = view.timeline[view.at - 1];
  fill(byId("spoken"), last && [`${last.text}.`, last.lines.map((each) => ` ${each.text}`)]);
}

function entry(step, number, view, replacing) {
  const newTurn = step.turn && step.turn !== view.timeline[number - 2]?.turn;
  const [tone, mark] = MARKS[step.verdict] ?? (step.by_hand ? ["info", "By hand"] : []);
  const classes = [number > view.at && "later", replacing && number === view.at + 1 && "replaced"];
  const played = number <= view.reach;
  return html(
    "li",
    { class: classes.filter(Boolean).join(" ") },
    newTurn && html("h3", {}, chip(step.player), `Turn ${step.turn} · Player ${step.player}`),
    html(
      "button",
      {
        type: "button",
        class: "step",
        disabled: !played,
        "aria-current": number === view.at && "step",
        "data-key": `step ${number}`,
        onclick: () => goTo(number),
      },
      html("span", { class: "muted" }, number),
      html("span", {}, step.text, " ", mark && html("span", { class: `badge ${tone}` }, mark)),
    ),
    step.verdict === "legal" &&
      html(
        "ul",
        { class: "lines" },
        step.lines.map((each) => line(each, view.rules)),
      ),
    (number === view.at || !played) && tools(number, played, view),
  );
}

function tools(number, played, view) {
  const tool = (label, action) =>
    button(label, action, { class: "small quiet", "data-key": `${label} ${number}` });
  return html(
    "div",
    { class: "tools" },
    played && tool("Change", () => changeStep(number, view.timeline[number - 1].unit)),
    tool("Delete", () => edit({ do: "drop-step", number }, { at: played ? number - 1 : view.at })),
    number < view.timeline.length &&
      tool("Delete all after", () => edit({ do: "cut-steps", number: number + 1 })),
  );
}

function drawStack({ stack, declared }) {
  byId("pending").hidden = !stack.length && !declared.length;
  const item = ({ name, detail }) =>
    html("li", {}, html("b", {}, name), " ", html("span", { class: "muted" }, detail));
  fill(
    byId("pending"),
    stack.length > 0 && [
      html("h2", {}, "The stack ", html("small", {}, "top resolves first")),
      html("ol", { id: "stack" }, stack.map(item)),
    ],
    declared.length > 0 && [
      html("h2", {}, "Declared ", html("small", {}, "until the attack step")),
      html(
        "ul",
        {},
        declared.map((text) => html("li", {}, text)),
      ),
    ],
  );
}
