// Sends the form to the server as it is typed, and shows what comes back. The server decides all.

import { box, fit } from "./text-box.js";

const PAUSE_MS = 120;
// Suggestions for an unread line are asked for only once the typing has stopped for this long.
const SUGGEST_MS = 400;
const RETRY_MS = 3000;

export const form = document.getElementById("unit_form");
const rows = document.getElementById("rows");
const preview = document.getElementById("preview");

let edits = 0;
let checked = -1;
let checking = false;
let timer;
let drawn;
let pausedAt = box.value;

/** Whether what the page says is about the form as it stands. */
export const isCurrent = () => checked === edits;

export function post(url, body) {
  // Signing in again in another tab changes the token.
  const cookie = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/);
  if (cookie) form.elements.csrfmiddlewaretoken.value = cookie[1];
  const headers = { "X-CSRFToken": form.elements.csrfmiddlewaretoken.value };
  if (typeof body === "string") headers["Content-Type"] = "application/json";
  return fetch(url, { method: "POST", body, headers, redirect: "error" });
}

/** The box and the rows edit one text. After typing in one, the other is locked until it updates. */
export function edited(place) {
  if (place) form.elements.typed_in.value = place;
  if (place === "text") rows.inert = true;
  if (place === "rows") box.readOnly = true;
  edits += 1;
  form.setAttribute("aria-busy", "true");
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE_MS);
}

export async function check() {
  if (checking) return;
  checking = true;
  const asked = edits;
  try {
    const data = new FormData(form);
    data.delete("picture");
    data.set("paused_at", pausedAt);
    // Sent as plain fields, which the server reads sooner than a form that could hold files.
    const answer = await (await post(form.dataset.check, new URLSearchParams(data))).json();
    if (asked === edits) show(answer);
    form.dispatchEvent(new CustomEvent("checked", { detail: true }));
    if (asked !== edits) timer = setTimeout(check);
    else if (answer.suggestions_wait && pausedAt !== answer.text) timer = setTimeout(suggest, SUGGEST_MS, answer.text);
  } catch {
    form.dispatchEvent(new CustomEvent("checked", { detail: false }));
    timer = setTimeout(check, RETRY_MS);
  }
  checking = false;
}

function suggest(text) {
  pausedAt = text;
  check();
}

function show(answer) {
  // Notices come and go above the rows, and the one being typed in must stay where it is.
  const row = document.activeElement.closest(".entry");
  const top = row?.getBoundingClientRect().top;
  if (answer.rows === null) {
    box.value = answer.text;
    fit(box);
  } else if (rows.inert) {
    rows.innerHTML = answer.rows;
    rows.querySelectorAll("textarea").forEach(fit);
  }
  const parts = document.createElement("template");
  parts.innerHTML = answer.parts;
  for (const part of parts.content.querySelectorAll("[id]")) {
    fill(document.getElementById(part.id), part);
  }
  if (row) scrollBy(0, row.getBoundingClientRect().top - top);
  rows.inert = box.readOnly = false;
  checked = edits;
  form.removeAttribute("aria-busy");
  draw(JSON.stringify(answer.record));
}

// An unchanged part is left alone, or a screen reader would read it out at every key.
function fill(element, source) {
  if (source && element.innerHTML !== source.innerHTML) element.innerHTML = source.innerHTML;
}

// A keyword that has just been defined prints in bold, though the card's record is the same.
form.addEventListener("defined", () => (drawn = null));

async function draw(record) {
  if (record === drawn) return;
  drawn = record;
  const response = await post(form.dataset.preview, record).catch(() => null);
  const picture = response?.ok ? await response.blob() : null;
  if (record !== drawn) return;
  preview.style.opacity = picture ? "" : "0.35";
  if (!picture) {
    drawn = null;
    return;
  }
  URL.revokeObjectURL(preview.src);
  preview.src = URL.createObjectURL(picture);
  preview.hidden = false;
}
