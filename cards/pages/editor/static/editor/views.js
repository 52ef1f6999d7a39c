// The card's text is shown in one of two ways at a time: as it prints, or in boxes line by line.

import { fit } from "./text-box.js";

const panel = document.getElementById("text-panel");

export function showAs(view) {
  if (panel.dataset.view === view) return;
  panel.dataset.view = view;
  for (const button of panel.querySelectorAll("[data-show-as]")) {
    button.setAttribute("aria-pressed", button.dataset.showAs === view);
  }
  panel.querySelectorAll("textarea").forEach(fit);
}

panel.addEventListener("click", ({ target }) => target.dataset.showAs && showAs(target.dataset.showAs));
