// Not a module: it must run before the first paint, or a dark page would flash white.
// The key and the attribute are the ones that Django's admin reads.
{
  const root = document.documentElement;
  root.dataset.theme = localStorage.getItem("theme") || "auto";

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-switch-theme]")) return;
    const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
    const dark = root.dataset.theme === "auto" ? systemIsDark : root.dataset.theme === "dark";
    root.dataset.theme = dark ? "light" : "dark";
    localStorage.setItem("theme", root.dataset.theme);
  });

  document.addEventListener("submit", (event) => {
    const question = event.submitter?.dataset.confirm || event.target.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  });

  // On a phone the bar scrolls sideways.
  document.addEventListener("DOMContentLoaded", () => {
    const current = document.querySelector(".masthead [aria-current]");
    if (current) current.parentElement.scrollLeft = current.offsetLeft - 120;
  });
}
