// Keeps the preview and the address in step with the form. The server decides what is shown.
const form = document.querySelector("#order");
const preview = document.querySelector("#preview");
const TYPING_PAUSE = 300;
let timer;
let pending;

async function refresh() {
  const query = new URLSearchParams(new FormData(form));
  query.delete("csrfmiddlewaretoken");
  query.delete("form_key");
  history.replaceState(null, "", `?${query}`);
  for (const link of document.querySelectorAll("[data-keeps-choices]")) link.search = query;
  pending?.abort();
  pending = new AbortController();
  preview.ariaBusy = "true";
  try {
    const response = await fetch(`${form.dataset.preview}?${query}`, { signal: pending.signal });
    // A redirect means that the person was signed out. Reloading takes them to the sign-in page.
    if (response.redirected) return location.reload();
    if (!response.ok) throw new Error(response.statusText);
    preview.innerHTML = await response.text();
  } catch (error) {
    if (error.name === "AbortError") return;
    preview.textContent = "The preview could not be loaded. Reload the page to try again.";
  }
  preview.ariaBusy = "false";
}

function showSheet(wanted) {
  const input = preview.querySelector("#sheet");
  const number = Math.min(Math.max(Math.round(wanted) || 1, 1), Number(input.max));
  input.value = number;
  preview.querySelector('[data-turn="-1"]').disabled = number === 1;
  preview.querySelector('[data-turn="1"]').disabled = number === Number(input.max);
  for (const side of preview.querySelectorAll(".sheets img")) {
    side.src = side.src.replace(/\/sheets\/\d+\//, `/sheets/${number}/`);
  }
}

form.addEventListener("input", ({ target }) => {
  // Half an address would only be refused, and a redraw could move the button during a click.
  if (target.name.startsWith("picture_")) return;
  clearTimeout(timer);
  timer = setTimeout(refresh, target.matches("[type=search], [type=number]") ? TYPING_PAUSE : 0);
});

// Enter in a field means "show me", not "download and record a run".
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input, select")) return;
  event.preventDefault();
  refresh();
});

form.querySelector("#picked button")?.addEventListener("click", () => {
  form.elements.cards.value = "";
  form.querySelector("#picked").remove();
  refresh();
});

preview.addEventListener("click", ({ target }) => {
  const turn = Number(target.dataset.turn);
  if (turn) showSheet(preview.querySelector("#sheet").valueAsNumber + turn);
});
preview.addEventListener("change", ({ target }) => showSheet(target.valueAsNumber));
