// Links and files, and the gallery of rulings to start from.

import { open } from "./actions.js";
import { button, byId, fill, html } from "./dom.js";
import { post, urls } from "./server.js";
import { address, inTurn, page, start } from "./session.js";

export function drawSharing({ view, settingUp }) {
  const shown = !settingUp && view.at < view.reach ? `&at=${view.at}` : "";
  byId("share").disabled = !view.link;
  byId("download").href = `${urls.download}?s=${view.link}`;
  byId("save")?.setAttribute("href", `${urls.save}?s=${view.link}${shown}`);
  byId("save")?.toggleAttribute("hidden", !view.link);
  byId("ask")?.setAttribute("href", `${byId("ask").dataset.page}?s=${view.link}${shown}`);
  byId("ask")?.toggleAttribute("hidden", !view.link);
  byId("log-game")?.elements.s.setAttribute("value", view.link);
  byId("log-game")?.toggleAttribute("hidden", !view.turn.winner);
  byId("ruling")?.toggleAttribute("hidden", view.link !== start.view.link);
  byId("title").textContent = view.title;
  const options = Object.keys(view.options).length;
  byId("own-options").hidden = !options;
  byId("own-options").textContent =
    `This scenario sets its own options. ${view.option_words.join(". ")}.`;
}

function share() {
  byId("address").value = new URL(address(), location).href;
  byId("copy").textContent = "Copy";
  byId("share-dialog").showModal();
  byId("address").select();
}

async function copy() {
  byId("address").select();
  // The clipboard API is absent over plain HTTP, which is how a home network is served.
  const written = await navigator.clipboard?.writeText(byId("address").value).then(
    () => true,
    () => false,
  );
  byId("copy").textContent = written || document.execCommand("copy") ? "Copied" : "Copy it by hand";
}

async function upload(input) {
  const form = new FormData();
  form.append("file", input.files[0]);
  input.value = "";
  const { scenarios } = await post(urls.upload, form);
  if (scenarios.length === 1) return void open(scenarios[0].link);
  const choose = (link) => {
    byId("file-dialog").close();
    open(link);
  };
  const entry = ({ title, link, fault }) =>
    html(
      "li",
      {},
      button(title, () => choose(link), { disabled: !link }),
      fault && html("p", { class: "errorlist" }, fault),
    );
  fill(byId("in-file"), scenarios.map(entry));
  byId("file-dialog").showModal();
}

async function showGallery() {
  const response = await fetch(urls.gallery).catch(() => null);
  if (response?.ok && !response.redirected) byId("gallery").innerHTML = await response.text();
}

function changeVersion({ target }) {
  const { link } = page.view;
  const query = new URLSearchParams({ ...(link && { s: link }), version: target.value });
  // Coming back to this page must show the version that its board is on.
  target.value = urls.version;
  location.assign(`${urls.page}?${query}`);
}

export function listenToSharing() {
  byId("version")?.addEventListener("change", changeVersion);
  byId("share").addEventListener("click", share);
  byId("copy").addEventListener("click", copy);
  byId("open-file").addEventListener("click", () => byId("file").click());
  byId("file").addEventListener(
    "change",
    ({ target }) => target.files.length && inTurn(() => upload(target)),
  );
  showGallery();
}
