import { begin, giveToBot, goTo, stepBy, switchTo } from "./actions.js";
import { drawBoard, isCompact } from "./board.js";
import { byId, onPhone } from "./dom.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { drawBar } from "./prompt.js";
import { ignoreSecondClicks } from "./second-clicks.js";
import { onChange, page, redo, set, undo } from "./session.js";
import { drawSetup, listenToSetup } from "./setup.js";
import { drawSharing, listenToSharing } from "./sharing.js";
import { drawSheet } from "./sheet.js";
import { drawTimeline } from "./timeline.js";
import { drawVerdict } from "./verdict.js";

// The button disappears when set-up ends, so the focus moves to the board.
async function beginPlay() {
  await switchTo(false);
  const token = (kind) => byId("tokens").querySelector(kind);
  (token(".selected") ?? token(".token"))?.focus({ preventScroll: true });
}

// Each button, what it does, and when it is disabled.
const CONTROLS = {
  "set-up": [() => switchTo(true)],
  play: [() => switchTo(false), ({ view }) => !view.link],
  begin: [beginPlay, ({ view }) => !view.link],
  undo: [undo, ({ done }) => !done.length],
  redo: [redo, ({ undone }) => !undone.length],
  first: [() => goTo(0), ({ view }) => view.at === 0],
  back: [() => stepBy(-1), ({ view }) => view.at === 0],
  forward: [() => stepBy(1), ({ view }) => view.at === view.reach],
  last: [() => goTo(null), ({ view }) => view.at === view.reach],
  suggest: [() => begin({ do: "suggest" }), ({ view }) => view.turn.winner],
  "bot-goes": [() => begin({ do: "bot" })],
  zoom: [() => set({ zoomed: !page.zoomed })],
};

function drawControls({ settingUp, zoomed }) {
  byId("checker").dataset.mode = settingUp ? "setup" : "play";
  for (const [id, [, idle]] of Object.entries(CONTROLS)) byId(id).disabled = Boolean(idle?.(page));
  byId("set-up").setAttribute("aria-pressed", String(settingUp));
  byId("play").setAttribute("aria-pressed", String(!settingUp));
  byId("bot-side").value = page.bot;
  byId("bot-goes").hidden = !page.view.bot_is_due;
  byId("zoom").classList.toggle("zoomed", zoomed);
  byId("zoom").title = byId("zoom").ariaLabel = zoomed ? "Show the whole board" : "Zoom in";
}

[
  drawControls,
  drawBoard,
  drawSheet,
  drawBar,
  drawSetup,
  drawVerdict,
  drawTimeline,
  drawSharing,
].forEach(onChange);
for (const [id, [action]] of Object.entries(CONTROLS)) byId(id).addEventListener("click", action);
byId("bot-side").addEventListener("change", ({ target }) => giveToBot(Number(target.value)));
ignoreSecondClicks();
listenToPointer();
listenToKeyboard();
listenToSetup();
listenToSharing();
// A phone shows the whole board too small to read a question on it.
set({ zoomed: onPhone() && !page.settingUp && isCompact(page.view.board) });
byId("checker").setAttribute("aria-busy", "false");
// A reload must not add steps, so this only finds out whether it is the bot's turn.
if (page.bot && !page.settingUp) goTo(page.view.at);
