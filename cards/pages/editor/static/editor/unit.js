// The unit's page. It all works as a plain form too: this adds what happens while typing.

import { check, edited, form, isCurrent, post } from "./live.js";
import { addRow } from "./rows.js";
import { box, fit, select, type } from "./text-box.js";
import { showAs } from "./views.js";
import "./phrases.js";
import "./role-fields.js";

const state = document.getElementById("state");
let unsaved = "unsaved" in form.dataset;

function fitAll() {
  form.querySelectorAll("textarea").forEach(fit);
}

form.addEventListener("input", ({ target }) => {
  unsaved = true;
  if (target.matches("textarea")) fit(target);
  if (target === box) document.getElementById("underlines").replaceChildren();
  edited(target === box ? "text" : null);
});

form.addEventListener("checked", ({ detail: reached }) => {
  state.classList.toggle("offline", !reached);
  state.textContent = reached
    ? unsaved ? "Unsaved changes" : ""
    : "The studio isn't answering, or you are signed out. Keep this page open: your typing is here.";
});

// The read-back of the line that is being typed stands out.
function followCaret() {
  const lines = [...document.querySelectorAll("#read-back .read-back")];
  const focused = document.activeElement;
  const number = box.value.slice(0, box.selectionStart).split("\n").length;
  const name = focused.closest(".entry")?.elements.row_name.value.trim();
  const current = lines.findLast(({ dataset }) => (focused === box ? dataset.line <= number : dataset.name === name));
  for (const line of lines) line.classList.toggle("current", line === current);
}
for (const event of ["checked", "focusin", "keyup", "mouseup"]) form.addEventListener(event, followCaret);

form.addEventListener("click", ({ target }) => {
  const { start, length, fix, field, value } = target.closest("[data-start], [data-field]")?.dataset ?? {};
  if (start && isCurrent()) {
    showAs("text");
    select(Number(start), Number(length));
    if (fix !== undefined) type(fix);
  } else if (field === "text" && isCurrent()) {
    showAs("text");
    box.select();
    type(value);
  } else if (field && field !== "text") {
    form.elements[field].value = value;
    form.elements[field].dispatchEvent(new Event("input", { bubbles: true }));
  }
});

document.getElementById("tally").addEventListener("click", ({ target }) => {
  const level = ["error", "unread", "warning"].find((name) => target.matches(`span.${name}`));
  form.querySelector(`.problem.${level}`)?.scrollIntoView({ block: "center" });
});

form.elements.picture.addEventListener("change", async ({ target }) => {
  if (!target.files.length) return;
  const data = new FormData();
  data.append("picture", target.files[0]);
  // If this fails the file stays chosen, and goes with Save.
  const answer = await post(form.dataset.upload, data).then((sent) => sent.json()).catch(() => ({}));
  document.getElementById("art-fault").textContent = answer.fault ?? "";
  if (answer.fault) target.value = "";
  if (!answer.art) return;
  form.elements.art.value = answer.art;
  form.elements.no_art.checked = document.getElementById("remove-art").hidden = false;
  edited();
});

form.elements.no_art.addEventListener("change", () => (form.elements.picture.value = ""));

// A browser offers whole values, so each offer starts with the types already typed.
const types = [...document.getElementById("types").options].map((option) => option.value);
form.elements.types.addEventListener("input", ({ target }) => {
  const typed = target.value.match(/^(?:.*,\s*)?/)[0];
  document.getElementById("types").replaceChildren(...types.map((name) => new Option("", typed + name)));
});

document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "s") {
    event.preventDefault();
    form.requestSubmit();
  }
});

form.addEventListener("submit", (event) => {
  const warning = "The studio isn't answering, so saving now may lose your typing. Try anyway?";
  if (state.classList.contains("offline") && !confirm(warning)) event.preventDefault();
  else unsaved = false;
});
window.addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
window.addEventListener("resize", fitAll);
document.fonts.ready.then(fitAll);

fitAll();
// Typing can begin before this script has loaded.
if (box.value !== box.defaultValue) edited("text");
else check();
if (location.hash === "#new-ability") addRow("abilities");
else if (!form.elements.name.value && document.activeElement === document.body) form.elements.name.focus();
