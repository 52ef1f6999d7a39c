// The spell's page: its problems and its read-back follow the typing.

const PAUSE_MS = 120;
const form = document.getElementById("spell_form");
let timer;

form.addEventListener("input", () => {
  clearTimeout(timer);
  const mine = (timer = setTimeout(async () => {
    const request = { method: "POST", body: new FormData(form), redirect: "error" };
    const response = await fetch(form.dataset.check, request).catch(() => null);
    const reading = response?.ok ? await response.text() : "";
    if (mine === timer) document.getElementById("reading").innerHTML = reading;
  }, PAUSE_MS));
});
