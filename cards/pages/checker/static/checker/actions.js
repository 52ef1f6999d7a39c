// What the player can do, whether by mouse, touch or keyboard.

import { ask, inTurn, once, page, set } from "./session.js";

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const tokenOf = (id) => page.view.board.tokens.find((token) => token.id === id);
const drafted = (draft) => ask({ draft: { answers: [], ...draft }, replacing: page.replacing });
const selected = (unit) => ask({ unit, replacing: page.replacing });

/** After an illegal target the question stays open, or the next click would count as a move. */
async function answered(answer) {
  const draft = { ...page.draft, again: false };
  const { hexes, units, buttons } = page.view.prompt;
  const choices = [...hexes, ...units, ...buttons];
  const wrong = choices.some((choice) => !choice.legal && same(choice.answer, answer));
  await drafted({ ...draft, answers: [...(draft.answers ?? []), answer] });
  const refused = !page.view.prompt && page.view.verdict.reasons.length;
  if (wrong && refused && choices.some((choice) => choice.legal)) {
    await drafted({ ...draft, again: true });
  }
}

export const begin = (draft) => once({ draft }, () => drafted(draft));
export const answer = (value) => once({ value }, () => page.draft && answered(value));
export const edit = (change, more) => once({ change }, () => ask({ edit: change, ...more }));
export const goTo = (at) => inTurn(() => ask({ at, settingUp: false }));
export const stepBy = (steps) => inTurn(() => page.settingUp || ask({ at: page.view.at + steps }));
export const changeStep = (number, unit) =>
  inTurn(() => ask({ at: number - 1, unit, replacing: true }));
export const open = (link) => inTurn(() => ask({ link, at: null, unit: null, settingUp: false }));

const botIfDue = () => !page.settingUp && page.view.bot_is_due && drafted({ do: "bot" });

export const giveToBot = (bot) =>
  inTurn(async () => {
    page.bot = bot;
    await ask({});
    await botIfDue();
  });

export const switchTo = (settingUp) =>
  inTurn(async () => {
    Object.assign(page, { tool: null, zoomed: false });
    await ask({ settingUp, at: null });
    await botIfDue();
  });

export const cancel = () =>
  inTurn(() => {
    if (page.tool) return set({ tool: null });
    if (page.draft) return selected(page.unit);
    return page.replacing ? ask({}) : selected(null);
  });

async function added(card, place) {
  const before = page.view.board.tokens.map((token) => token.id);
  await ask({ edit: { do: "add", card, player: page.side, ...place } });
  page.tool = null;
  await selected(page.view.board.tokens.find((token) => !before.includes(token.id))?.id);
}

async function chosenHex(at) {
  const { tool, unit, settingUp, view } = page;
  if (tool?.card) return added(tool.card, { at });
  if (tool?.terrain) return ask({ edit: { do: "paint", at, terrain: tool.terrain } });
  if (tool?.start) return ask({ edit: { do: "start", at, player: tool.start } });
  if (view.prompt) {
    const here = view.prompt.units.filter((choice) => same(tokenOf(choice.answer)?.at, at));
    if (view.prompt.hexes.length) return answered(at);
    return here.length === 1 && answered(here[0].answer);
  }
  if (!unit) {
    const first = view.board.tokens.find((token) => same(token.at, at));
    return first && selected(first.id);
  }
  if (settingUp) return ask({ edit: { do: "place", unit, at } });
  return drafted({ do: "move", unit, answers: [at] });
}

async function chosenUnit(id) {
  const { prompt, sheet } = page.view;
  if (page.tool || prompt?.hexes.length) return tokenOf(id) && chosenHex(tokenOf(id).at);
  if (prompt?.units.length) return answered(id);
  if (!page.settingUp && sheet?.attacks.includes(id)) {
    return drafted({ do: "attack", unit: page.unit, answers: [id] });
  }
  const why = !page.settingUp && sheet?.why_no_attack[id];
  await selected(id === page.unit ? null : id);
  if (why) set({ refusedAttack: { unit: sheet.id, target: id, why } });
}

/** `unless` is called once the earlier clicks have been answered, so it sees what they did. */
export const chooseHex = (at, unless) => once({ at }, () => unless?.() || chosenHex(at));
export const chooseUnit = (id, unless) => inTurn(() => unless?.() || chosenUnit(id));

const isOffered = ({ units, buttons }, id) =>
  units.length > 0 || buttons.some((choice) => choice.answer === id);

/** In the list of units a click never attacks, so that any unit can always be selected. */
export const chooseFromRoster = (id) =>
  inTurn(() =>
    page.view.prompt && isOffered(page.view.prompt, id) ? answered(id) : selected(id === page.unit ? null : id),
  );

/** A unit or a card was dropped on a hex, perhaps on a `host` in it. */
export const drop = ({ unit, card }, { at, host }) =>
  inTurn(() => {
    if (card) return added(card, host ? { host } : { at });
    if (page.settingUp) {
      return ask({ unit, edit: host ? { do: "attach", unit, host } : { do: "place", unit, at } });
    }
    page.unit = unit;
    return same(tokenOf(unit)?.at, at)
      ? selected(unit)
      : drafted({ do: "move", unit, answers: [at] });
  });
