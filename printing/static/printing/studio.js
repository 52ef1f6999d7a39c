// Keeps the preview and the address in step with the form. The server decides what is shown.
const form = document.querySelector("#order");
const outlook = document.querySelector("#outlook");
const TYPING_PAUSE = 300;
let timer;
let pending;

async function refresh() {
  const query = new URLSearchParams(new FormData(form));
  query.delete("csrfmiddlewaretoken");
  history.replaceState(null, "", `?${query}`);
  pending?.abort();
  pending = new AbortController();
  outlook.ariaBusy = "true";
  try {
    const response = await fetch(`${form.dataset.outlook}?${query}`, { signal: pending.signal });
    // Signed out meanwhile: the page itself knows where to send people.
    if (response.redirected) return location.reload();
    if (!response.ok) throw new Error(response.statusText);
    outlook.innerHTML = await response.text();
  } catch (error) {
    if (error.name === "AbortError") return;
    outlook.textContent = "The preview could not be loaded. Reload the page to try again.";
  }
  outlook.ariaBusy = "false";
}

function showSheet(wanted) {
  const input = outlook.querySelector("#sheet");
  const number = Math.min(Math.max(Math.round(wanted) || 1, 1), Number(input.max));
  input.value = number;
  outlook.querySelector('[data-turn="-1"]').disabled = number === 1;
  outlook.querySelector('[data-turn="1"]').disabled = number === Number(input.max);
  for (const side of outlook.querySelectorAll(".sheets img")) {
    side.src = side.src.replace(/\/sheets\/\d+\//, `/sheets/${number}/`);
  }
}

form.addEventListener("input", ({ target }) => {
  // It changes nothing in the preview, and redrawing would move the button from under a click.
  if (target.name === "picture_url") return;
  clearTimeout(timer);
  timer = setTimeout(refresh, target.matches("[type=search], [type=number]") ? TYPING_PAUSE : 0);
});

// Enter in the search box means "show me", not "download and record a run".
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.name === "q") event.preventDefault();
});

form.querySelector("#picked button")?.addEventListener("click", () => {
  form.elements.cards.value = "";
  form.querySelector("#picked").remove();
  refresh();
});

outlook.addEventListener("click", ({ target }) => {
  const turn = Number(target.dataset.turn);
  if (turn) showSheet(outlook.querySelector("#sheet").valueAsNumber + turn);
});
outlook.addEventListener("change", ({ target }) => showSheet(target.valueAsNumber));
