// A picture is saved as soon as it is chosen. A layout waits for Save, which then appears.
for (const button of document.querySelectorAll("[data-waits]")) button.hidden = true;

document.addEventListener("change", ({ target }) => {
  if (target.type === "file") target.form.requestSubmit();
  else target.form.querySelector("[data-save]").hidden = false;
});
