// Keeps what is said of some card text true to a form as it is typed. A button there applies a fix.

const PAUSE_MS = 120;

/** `reading` is inside the form, and one of the two has the address of the check in `data-check`. */
export function followTyping(reading) {
  const form = reading.closest("form");
  const address = reading.closest("[data-check]").dataset.check;
  let timer;

  form.addEventListener("input", () => {
    clearTimeout(timer);
    // A fix holds the whole text as it was checked, so an old one would undo the latest typing.
    reading.inert = true;
    const mine = (timer = setTimeout(async () => {
      const request = { method: "POST", body: new FormData(form), redirect: "error" };
      const response = await fetch(address, request).catch(() => null);
      const checked = response?.ok ? await response.text() : "";
      if (mine !== timer) return;
      reading.innerHTML = checked;
      reading.inert = false;
    }, PAUSE_MS));
  });

  reading.addEventListener("click", ({ target }) => {
    const { field, value } = target.dataset;
    if (!field) return;
    const box = form.elements[field];
    box.focus();
    box.select();
    // Typed, if the browser can, so that Undo takes it back.
    if (document.execCommand("insertText", false, value)) return;
    box.value = value;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
