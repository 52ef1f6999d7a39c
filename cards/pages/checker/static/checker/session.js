// What the page remembers, and the one way that it changes. The link is the whole scenario, so
// undo and the browser's history are both just lists of links.

import { byId } from "./dom.js";
import { onVersion, post, urls } from "./server.js";

export const start = JSON.parse(byId("checker-start").textContent);
const opened = new URLSearchParams(location.search);

export const page = {
  view: start.view,
  settingUp: opened.has("setup") || !start.view.link,
  unit: null,
  draft: null,
  replacing: false,
  tool: null,
  side: 1,
  bot: { 1: 1, 2: 2 }[opened.get("bot")] ?? 0,
  zoomed: false,
  error: "",
  refusedAttack: null,
  undone: [],
  done: [],
};

const listeners = [];
let queue = Promise.resolve();
let waiting = 0;

export const onChange = (listener) => listeners.push(listener);

/** Changes what only the page knows. */
export function set(values) {
  Object.assign(page, values);
  for (const listener of listeners) listener(page);
}

/** Clicks run one after another, each on the outcome of the last, so a quick player loses none. */
export function inTurn(task) {
  waiting += 1;
  byId("checker").setAttribute("aria-busy", "true");
  queue = queue
    .then(task)
    .catch((error) => set({ error: error.message }))
    .finally(() => byId("checker").setAttribute("aria-busy", String(--waiting > 0)));
  return queue;
}

const unanswered = new Set();

/** Like `inTurn`, but the same press again is dropped until the page has shown what it did. */
export function once(press, task) {
  const key = JSON.stringify(press);
  if (unanswered.has(key)) return queue;
  unanswered.add(key);
  return inTurn(task).finally(() => unanswered.delete(key));
}

const place = () => ({ link: page.view.link, at: page.view.at, settingUp: page.settingUp });

export function address({ link, at, settingUp } = place()) {
  if (!link) return onVersion(urls.page);
  const ruling = link === start.view.link && opened.get("ruling");
  const step = settingUp ? "&setup" : at < page.view.reach ? `&at=${at}` : "";
  return `${urls.page}?s=${link}${step}${page.bot ? `&bot=${page.bot}` : ""}${ruling ? `&ruling=${encodeURIComponent(ruling)}` : ""}`;
}

/** Asks the server for the view after a click, and shows it. */
export async function ask(click, { recorded = true, pushed = true } = {}) {
  const before = place();
  const { settingUp = page.settingUp, ...asked } = click;
  const worded = { for: page.view.worded_for, rules: Object.keys(page.view.rules) };
  const sent = { link: before.link, at: before.at, unit: page.unit, bot: page.bot, worded, ...asked };
  const view = await post(urls.click, settingUp ? { ...sent, at: 0 } : sent);
  if (view.worded_for === worded.for) view.rules = { ...page.view.rules, ...view.rules };
  const changed = view.link !== before.link;
  if (changed && recorded) Object.assign(page, { done: [...page.done, before], undone: [] });
  Object.assign(page, {
    view,
    settingUp: settingUp || !view.link,
    unit: view.sheet?.id ?? null,
    draft: view.prompt ? click.draft : null,
    replacing: Boolean(click.replacing && (view.prompt || !click.draft)),
    error: "",
    refusedAttack: null,
  });
  history[changed && pushed ? "pushState" : "replaceState"](place(), "", address());
  set({});
}

async function travel(from, to) {
  const [here, there] = [place(), page[from].at(-1)];
  if (!there) return;
  await ask(there, { recorded: false });
  set({ [from]: page[from].slice(0, -1), [to]: [...page[to], here] });
}

export const undo = () => inTurn(() => travel("done", "undone"));
export const redo = () => inTurn(() => travel("undone", "done"));

history.replaceState(place(), "");
addEventListener("popstate", ({ state }) => state && inTurn(() => ask(state, { pushed: false })));
