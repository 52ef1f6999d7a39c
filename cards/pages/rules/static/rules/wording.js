// In the admin: shows wording as it will read while it is typed, and puts the original back.

const PAUSE_MS = 200;

const preview = document.querySelector(".wording-preview");
const form = preview?.closest("form");
let timer;
let asked = 0;

async function refresh() {
  const number = ++asked;
  const options = { method: "POST", body: new FormData(form), redirect: "error" };
  const response = await fetch(preview.dataset.address, options).catch(() => null);
  const html = response?.ok ? await response.text() : null;
  if (number !== asked) return;
  preview.classList.toggle("stale", html === null);
  if (html !== null) preview.innerHTML = html;
}

if (form) {
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE_MS);
  });
  for (const button of form.querySelectorAll(".shipped button")) {
    button.addEventListener("click", () => {
      const box = form.elements[button.dataset.field];
      box.value = button.dataset.text;
      box.focus();
      refresh();
    });
  }
  refresh();
}
