// Opens "Define Rooted" in a dialog, so that the card's typing stays where it is.

import { followTyping } from "./follow-typing.js";

const dialog = document.createElement("dialog");
dialog.className = "watch-dialog define-dialog";
dialog.setAttribute("aria-label", "Define a keyword");
dialog.innerHTML = '<form method="dialog"><button class="small">Close</button></form><div></div>';
const stage = dialog.lastElementChild;
let opener;

/** Shows the form in the server's answer. An answer with none means that the keyword is saved. */
async function show(asking) {
  const response = await asking.catch(() => null);
  if (response?.status === 204) {
    dialog.close();
    opener.dispatchEvent(new Event("defined"));
    opener.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  const page = document.createElement("template");
  page.innerHTML = response?.ok ? await response.text() : "";
  const defining = page.content.querySelector(".defining");
  if (defining) {
    // The page behind the dialog may have the same ids.
    for (const each of defining.querySelectorAll("[id]")) each.id = `defining-${each.id}`;
    for (const label of defining.querySelectorAll("[for]")) label.htmlFor = `defining-${label.htmlFor}`;
    stage.replaceChildren(defining);
    followTyping(defining.querySelector("[data-check]"));
    (defining.querySelector("[aria-invalid]") ?? defining.querySelector("textarea")).focus({ preventScroll: true });
    return;
  }
  const textContent = "The studio isn't answering, or you are signed out. Nothing was saved.";
  stage.querySelector(".unanswered")?.remove();
  stage.prepend(Object.assign(document.createElement("p"), { textContent, className: "unanswered notice error" }));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-define]");
  // One inside the dialog opens in a tab of its own, and leaves this keyword's typing alone.
  if (!link || dialog.contains(link) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  opener = link.closest("form");
  stage.replaceChildren();
  document.querySelector("main").append(dialog);
  dialog.showModal();
  show(fetch(link.href, { redirect: "error" }));
});

stage.addEventListener("submit", (event) => {
  event.preventDefault();
  const body = new FormData(event.target);
  body.set("in-dialog", "yes");
  show(fetch(event.target.action, { method: "POST", body, redirect: "error" }));
});
