// Adding and taking off spells and abilities, and the two lists to choose from.

import { edited, form } from "./live.js";
import { fit } from "./text-box.js";
import { showAs } from "./views.js";

const rows = document.getElementById("rows");
const picker = document.getElementById("spell-picker");
const guide = document.getElementById("guide");

export function addRow(section, values = {}) {
  // The rows are locked until they have caught up with what was last typed as text.
  if (rows.inert) return form.addEventListener("checked", () => addRow(section, values), { once: true });
  if (!document.getElementById(`rows-${section}`)) return;
  showAs("rows");
  const row = document.getElementById(`blank-${section}`).content.firstElementChild.cloneNode(true);
  for (const [name, value] of Object.entries(values)) {
    row.querySelector(`[name=row_${name}]`).value = value;
  }
  document.getElementById(`rows-${section}`).append(row);
  fit(row.querySelector("textarea"));
  row.querySelector(values.name ? "[name=row_uses]" : "[name=row_name]").focus();
  changed();
}

function changed() {
  rows.dispatchEvent(new Event("input", { bubbles: true }));
}

rows.addEventListener("input", () => edited("rows"));

document.getElementById("text-panel").addEventListener("click", ({ target }) => {
  if (target.dataset.addRow) addRow(target.dataset.addRow);
  if (target.matches("[data-remove-row]")) {
    target.closest(".entry").remove();
    changed();
  }
  if (target.matches("[data-pick-spell]")) {
    picker.showModal();
    offerSpells();
  }
});

async function offerSpells() {
  const search = picker.querySelector("input");
  const q = search.value;
  const response = await fetch(`${form.dataset.spells}?${new URLSearchParams({ q })}`);
  const choices = await response.text();
  if (q === search.value && !response.redirected) picker.querySelector(".choices").innerHTML = choices;
}

picker.addEventListener("input", offerSpells);
picker.addEventListener("click", ({ target }) => {
  const choice = target.closest(".choice");
  if (choice || target === picker) picker.close();
  if (choice) addRow("spells", { ...choice.dataset });
});

document.getElementById("open-guide").addEventListener("click", async (event) => {
  if (event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  guide.showModal();
  if (guide.querySelector(".phrases")) return;
  const page = document.createElement("template");
  page.innerHTML = await (await fetch(event.target.href)).text();
  guide.querySelector(".choices").replaceChildren(page.content.querySelector(".phrases") ?? "");
});

guide.addEventListener("click", ({ target }) => {
  const example = target.closest("[data-section]");
  if (example || target === guide) guide.close();
  if (!example) return;
  const { section, ...values } = example.dataset;
  addRow(section, values);
});
