// Shows the stats and fields of the chosen role, and any other that holds a value.

import { form } from "./live.js";

function show() {
  const role = form.elements.role.value;
  for (const input of form.querySelectorAll("[data-roles]")) {
    input.closest(".field").hidden = !input.value && !JSON.parse(input.dataset.roles).includes(role);
  }
}

form.elements.role.addEventListener("change", show);
show();
