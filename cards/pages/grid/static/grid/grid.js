// Draws the grid and talks to the server, which reads every value and every pasted block.

import { Cursor } from "./cursor.js";
import { Draft } from "./draft.js";

const byId = (id) => document.getElementById(id);
const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const table = byId("grid");
const body = table.tBodies[0];
const { columns, rows: opened, user } = JSON.parse(byId("table").textContent);
const draft = new Draft(user);
const rows = new Map();
const drawn = new WeakMap();
let edition = 0;
let saving = false;
let saveKey = null;
let pasting = Promise.resolve();
let pasteRemarks = [];

const addressOf = (cell) => ({ card: cell.parentElement.dataset.card, key: columns[cell.cellIndex].key });
const storedAt = ({ card, key }) => rows.get(card)?.values[key] ?? "";
const editAt = (cell) => draft.get(addressOf(cell).card, addressOf(cell).key);
const valueOf = (cell) => editAt(cell)?.typed ?? storedAt(addressOf(cell));
const write = (pairs) => change(pairs.filter(([cell]) => cell.cellIndex).map(([cell, typed]) => ({ ...addressOf(cell), typed })));
const putBack = (cells) => change(cells.map(({ card, key }) => ({ card, key, typed: storedAt({ card, key }) })));
const cursor = new Cursor(body, { columns, valueOf, write });

/** A changed card that this page doesn't list gets a row at the end, so nothing is saved unseen. */
function takeRows(sent, className = "elsewhere") {
  for (const { card, url, values } of sent) {
    if (!rows.has(card)) {
      const row = body.appendChild(made("tr", { className }));
      row.dataset.card = card;
      row.appendChild(made("th", { scope: "row" })).append(made("a", { href: url, textContent: values.name, title: values.name, tabIndex: -1 }));
      for (const { kind } of columns.slice(1)) row.append(made("td", { className: kind }));
    }
    rows.set(card, { values });
  }
}

function drawCell(cell) {
  const [edit, stored] = [editAt(cell), storedAt(addressOf(cell))];
  const state = JSON.stringify([edit, stored]);
  if (drawn.get(cell) === state || cell.querySelector(".editor")) return;
  drawn.set(cell, state);
  const value = valueOf(cell);
  cell.replaceChildren(made("span", { className: "value", textContent: value.replaceAll("\n", " ⏎ ") }));
  cell.classList.toggle("edited", Boolean(edit));
  cell.setAttribute("aria-invalid", Boolean(edit?.fault));
  cell.title = edit ? `Was: ${stored || "blank"}` : cell.matches(".prose") ? value : "";
  if (edit && cell.matches(".number")) cell.prepend(made("del", { textContent: stored }));
  if (!edit?.fault && !edit?.remark) return;
  const note = cell.appendChild(made("span", { className: "note", textContent: edit.fault || edit.remark }));
  if (!edit.clashes) return;
  const button = (textContent, onclick) => made("button", { type: "button", className: "small", textContent, onclick });
  note.append(made("br"), button("Keep mine", () => change([edit])), button("Take theirs", () => putBack([edit])));
}

function draw() {
  for (const cell of body.querySelectorAll("td")) drawCell(cell);
  const { cells } = draft;
  const faults = cells.filter((cell) => cell.fault).length;
  const cards = new Set(cells.map((cell) => cell.card)).size;
  const changed = `${counted(cells.length, "cell")} changed on ${counted(cards, "card")}.`;
  byId("tally").textContent = cells.length ? changed + (faults ? ` ${faults} can't be saved.` : "") : "Nothing is changed.";
  byId("next-fault").hidden = byId("drop-faults").hidden = !faults;
  byId("discard").hidden = !cells.length;
  byId("undo").disabled = !draft.canUndo;
}

function say(faults, remarks = []) {
  const notices = (tone, texts) => texts.map((textContent) => made("p", { className: `notice ${tone}`, textContent }));
  byId("said").replaceChildren(...notices("error", faults), ...notices("warning", [...pasteRemarks, ...remarks]));
}

/** Gives nothing if the server refuses or can't be reached, and says why. */
async function ask(action, sent, headers = {}) {
  let answer;
  try {
    headers = { ...headers, "Content-Type": "application/json", "X-CSRFToken": table.dataset.token };
    answer = await (await fetch(table.dataset[action], { method: "POST", headers, body: JSON.stringify(sent) })).json();
  } catch {
    answer = { refusal: "The site didn't answer. Your changes are kept in this tab: try again, or reload to sign in." };
  }
  if (!answer.refusal) return answer;
  say([answer.refusal]);
}

const toSend = () => ({ cells: draft.cells.map(({ card, key, opened, typed }) => ({ card, key, opened, typed })) });

function takeVerdict(verdict, refusal = []) {
  takeRows(verdict.rows);
  draft.replace(verdict.cells.filter((cell) => cell.fault || cell.typed !== storedAt(cell)));
  say([...refusal, ...verdict.faults], verdict.remarks);
  draw();
}

function changed() {
  const asked = ++edition;
  saveKey = null;
  draw();
  setTimeout(async () => {
    if (asked !== edition) return;
    if (!draft.cells.length) return say([]);
    const verdict = await ask("check", toSend());
    if (verdict && asked === edition) takeVerdict(verdict);
  }, 200);
}

function change(changes) {
  if (saving || !changes.length) return;
  draft.change(changes.map((each) => ({ ...each, stored: storedAt(each) })));
  changed();
}

function undo() {
  if (saving) return;
  pasteRemarks = [];
  draft.undo();
  changed();
}

async function paste(text) {
  const first = cursor.selected[0]?.[0];
  const answer = await ask("paste", {
    text,
    cards: [...body.rows].slice(first?.parentElement.sectionRowIndex).map((row) => row.dataset.card),
    keys: columns.slice(first?.cellIndex).map((column) => column.key),
    height: cursor.selected.length,
    width: cursor.selected[0]?.length ?? 0,
  });
  if (!answer) return;
  // A value that a colleague has saved since the page was opened must still be noticed.
  takeRows(answer.rows.filter((row) => !rows.has(row.card)));
  pasteRemarks = answer.cells.length || answer.remarks.length ? answer.remarks : ["There were no values to paste."];
  say([]);
  change(answer.cells);
}

function showNextFault() {
  const faulty = [...body.querySelectorAll("[aria-invalid=true]")];
  if (faulty.length) cursor.select(faulty[(faulty.indexOf(cursor.cell) + 1) % faulty.length]);
}

async function save() {
  await pasting;
  cursor.finish();
  if (saving || !draft.cells.length) return;
  saving = table.inert = true;
  edition++;
  saveKey ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
  const answer = await ask("save", toSend(), { "Idempotency-Key": saveKey });
  if (answer?.saved) {
    draft.replace([]);
    return location.reload();
  }
  saving = table.inert = false;
  if (!answer) return;
  saveKey = null;
  takeVerdict(answer, ["Nothing was saved yet. Your changes are all still here."]);
  showNextFault();
}

document.addEventListener("paste", (event) => {
  if (!body.contains(document.activeElement)) return;
  const text = event.clipboardData.getData("text/plain");
  // An open box takes the text itself, unless that is plainly several cells.
  if (cursor.editor && !(cursor.editor.matches("textarea") ? /\t/ : /[\t\n]/).test(text)) return;
  event.preventDefault();
  cursor.finish({ keep: false });
  cursor.cell.focus();
  pasting = paste(text);
});
for (const name of ["copy", "cut"]) {
  document.addEventListener(name, (event) => {
    if (document.activeElement !== cursor.cell) return;
    event.preventDefault();
    const quoted = (text) => (/["\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    // The apostrophe keeps a spreadsheet from running a card's text as a formula.
    const guarded = (cell) => (!cell.matches(".number") && /^[=+\-@]/.test(valueOf(cell)) ? "'" : "") + valueOf(cell);
    event.clipboardData.setData("text/plain", cursor.selected.map((row) => row.map(guarded).map(quoted).join("\t")).join("\n"));
    if (name === "cut") write(cursor.selected.flat().map((cell) => [cell, ""]));
  });
}
document.addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey) return;
  if (event.key === "s") save();
  else if (event.key === "z" && !event.target.matches("input, textarea")) undo();
  else return;
  event.preventDefault();
});

const CLICKS = {
  save,
  undo,
  discard: () => putBack(draft.cells),
  "next-fault": showNextFault,
  "drop-faults": () => putBack(draft.cells.filter((cell) => cell.fault)),
  "open-paste": () => byId("paste-box").showModal(),
  "close-paste": () => byId("paste-box").close(),
  "place-block": () => {
    byId("paste-box").close();
    pasting = paste(byId("block").value);
  },
};
for (const [id, act] of Object.entries(CLICKS)) byId(id).addEventListener("click", act);
// Closing the open box would move the buttons between the press and the release.
byId("save").addEventListener("mousedown", (event) => event.preventDefault());
addEventListener("pagehide", () => cursor.finish());

takeRows(opened, "");
if (opened.length) cursor.select(body.rows[0].cells[0], undefined, { focus: false });
changed();
