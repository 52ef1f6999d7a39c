// The bar above the board: whose turn it is, and what the checker is waiting for.

import { answer, begin, cancel } from "./actions.js";
import { button, byId, fill, html } from "./dom.js";
import { focusHex } from "./keyboard.js";
import { get, urls } from "./server.js";
import { set } from "./session.js";
import { chip } from "./tokens.js";

let asked = "";

export function drawBar(page) {
  fill(byId("status"), html("div", { class: "turn" }, headline(page)), html("p", {}, hint(page)));
  drawTurnSteps(page);
  byId("error").hidden = !page.error;
  fill(
    byId("error"),
    html("span", {}, page.error),
    button("Close", () => set({ error: "" }), { class: "small" }),
  );
  drawRefusedAttack(page);
  drawPrompt(page);
}

function headline({ view: { turn }, settingUp }) {
  if (settingUp) return html("b", {}, "Starting position");
  if (turn.winner === "draw") return html("b", {}, "The game is a draw");
  if (turn.winner) return [chip(turn.winner), html("b", {}, `Player ${turn.winner} wins`)];
  return [
    chip(turn.active),
    html("b", {}, `Player ${turn.active}`),
    html("span", {}, `Turn ${turn.number} · ${turn.phase}`),
  ];
}

function hint({ view, settingUp, tool, unit, side, replacing, bot }) {
  if (tool?.card) return `Choose a hex for ${tool.card}, of player ${side}.`;
  if (tool?.terrain) return `Choose the hexes to paint with ${tool.terrain}.`;
  if (tool?.start) return `Choose player ${tool.start}’s starting hexes, the explorer’s first.`;
  if (settingUp && !view.board.tokens.length)
    return "Choose a card, then a hex. Or start from a ruling.";
  if (settingUp) return "Drag a unit to move it. Drop it on another to attach it.";
  if (replacing) return `Changing step ${view.at + 1}: what you do next takes its place.`;
  const [reason] = view.verdict.reasons;
  if (reason) return html("a", { href: "#verdict" }, `${view.verdict.label}: ${reason.text}`);
  if (view.at < view.timeline.length) return `What you do next goes in before step ${view.at + 1}.`;
  const { winner, stack, declared } = view.turn;
  if (winner) return "The game is over. Step back to try another ending.";
  if (stack.length) return `${stack[0].name} is on the stack. Resolve it, or play an Instant.`;
  if (declared.length && bot === view.turn.active)
    return "The bot has declared. Play an Instant, or press Attack step.";
  if (declared.length) return "Declared. Press Attack step to see what comes of it.";
  if (!unit) return "Select a unit to see what it can do.";
  const lit = view.sheet.moves.length || view.sheet.attacks.length;
  return lit
    ? "What is lit is legal. Try anything else to see why not."
    : "Choose an action, or another unit.";
}

/** Trying the attack brings up the verdict, with the wording of each rule. */
function drawRefusedAttack({ refusedAttack }) {
  const { unit, target, why } = refusedAttack ?? {};
  byId("no-attack").hidden = !why;
  fill(
    byId("no-attack"),
    why && [
      html("span", {}, html("b", {}, "No attack. "), why),
      button("See the rules", () => begin({ do: "attack", unit, answers: [target] }), {
        class: "small",
      }),
      button("Close", () => set({ refusedAttack: null }), { class: "small" }),
    ],
  );
}

const turnStep = (step) =>
  button(step.label, () => begin({ do: step.do }), { class: step.likeliest ? "primary" : null });

/** The button just pressed may have been removed, and the focus must not be lost with it. */
function drawTurnSteps({ view, settingUp }) {
  const row = byId("turn-steps");
  const hadFocus = row.matches(":focus-within");
  fill(row, settingUp ? [] : view.turn.steps.map(turnStep));
  if (hadFocus && !row.matches(":focus-within")) {
    row.querySelector(".primary")?.focus({ preventScroll: true });
  }
}

function drawPrompt({ view: { prompt, verdict }, draft }) {
  const [box, question] = [byId("prompt"), prompt ? JSON.stringify(draft) : ""];
  if (question === asked) return;
  asked = question;
  const hadFocus = box.contains(document.activeElement);
  box.hidden = !prompt;
  if (!prompt)
    return hadFocus && document.querySelector(".token.selected")?.focus({ preventScroll: true });
  const onBoard = prompt.hexes.length + prompt.units.length > 0;
  const buttons = prompt.buttons.map((each) =>
    button(each.label, () => answer(each.answer), {
      class: each.legal ? null : "not-legal",
      title: each.why || null,
    }),
  );
  const lines = prompt.lines.map((text) => html("li", {}, text));
  box.classList.toggle("on-board", onBoard);
  fill(
    box,
    html(
      "div",
      { class: "asks" },
      html("p", {}, html("b", {}, prompt.text), (onBoard || draft.again) && why(prompt, verdict, draft)),
      button("Cancel", cancel, { class: "small" }),
    ),
    lines.length > 0 && html("ol", {}, lines),
    prompt.name && nameForm(prompt.name),
    prompt.odds && odds(prompt.odds),
    prompt.number && numberForm(prompt.number),
    buttons.length > 0 && html("div", { class: "row" }, buttons),
  );
  moveFocus(box, prompt);
}

function why({ hexes, units, buttons }, { label, reasons }, { again }) {
  const choices = [...hexes, ...units];
  if (again) return html("small", { class: "refused" }, `${label}: ${reasons[0].text}`);
  if (choices.every((choice) => choice.legal)) return html("small", {}, "Choose on the board.");
  const some = choices.some((choice) => choice.legal);
  if (!some && buttons.some((choice) => choice.legal && choice.answer)) return null;
  return html(
    "small",
    {},
    some
      ? "What is lit is legal. Try any other to see why not."
      : "None is legal now. Try one to see why not.",
  );
}

function moveFocus(box, { hexes, units }) {
  if (!hexes.length && !units.length) {
    box.scrollIntoView({ block: "nearest" });
    // A phone's keyboard would cover the odds.
    const typing = matchMedia("(pointer: fine)").matches && box.querySelector("input");
    return (typing || box.querySelector(".row button")).focus({ preventScroll: true });
  }
  byId("board").scrollIntoView({ block: "nearest" });
  const lit = (kind) =>
    document.querySelector(`#board .${kind}.lit`) ??
    document.querySelector(`#board .${kind}[tabindex='0']`);
  if (hexes.length) focusHex(lit("hex"));
  else if (!units.some((choice) => choice.legal) && box.querySelector(".row button:not(.not-legal)"))
    box.querySelector(".row button:not(.not-legal)").focus({ preventScroll: true });
  else lit("token")?.focus({ preventScroll: true });
}

function odds({ text, shares }) {
  const kind = (share) => share.label.toLowerCase().replace(" ", "-");
  return html(
    "div",
    { class: "odds" },
    html(
      "div",
      { class: "shares", "aria-hidden": "true" },
      shares.map((each) => html("i", { class: kind(each), style: `flex: ${each.share}` })),
    ),
    html(
      "ul",
      {},
      shares.map((each) =>
        html(
          "li",
          {},
          html("i", { class: kind(each) }),
          html("b", {}, each.label),
          ` ${each.words}`,
        ),
      ),
    ),
    html("p", { class: "small muted" }, text),
  );
}

function nameForm({ label, cards }) {
  const found = html("datalist", { id: "found-names" });
  const input = html("input", { list: found.id, required: true, autocomplete: "off" });
  async function offerCards() {
    const q = input.value;
    // The list is only a help, so a search that fails leaves it empty.
    const answered = await get(urls.cards, { q }).catch(() => ({ cards: [] }));
    const options = answered.cards.map(({ name }) => html("option", { value: name }));
    if (q === input.value) fill(found, options);
  }
  if (cards) input.addEventListener("input", offerCards);
  const onsubmit = (event) => {
    event.preventDefault();
    answer(input.value);
  };
  return html(
    "form",
    { class: "row name", onsubmit },
    html("label", { class: "row" }, label, input, found),
    html("button", { class: "primary" }, "OK"),
  );
}

function numberForm({ label, low, high, random }) {
  const input = html("input", {
    type: "number",
    min: low,
    max: high,
    required: true,
    placeholder: `${low} to ${high}`,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    answer(input.valueAsNumber);
  };
  return html(
    "form",
    { class: "row", onsubmit },
    html("label", { class: "row" }, label, input),
    html("button", { class: "primary" }, "OK"),
    random != null && button("Roll for me", () => answer(random)),
  );
}
