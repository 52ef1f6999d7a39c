// A link sends no form, so the answers that were typed are put aside when one is followed.
const form = document.querySelector("[data-keeps-typing]");
let typed = false;

form.addEventListener("input", () => (typed = true));

document.addEventListener("click", (event) => {
  if (typed && event.target.closest("a[href]")) {
    navigator.sendBeacon(form.dataset.keepsTyping, new URLSearchParams(new FormData(form)));
  }
});
