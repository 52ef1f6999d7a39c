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

  // The server acts once on a form in any case. Holding the second click back lets the answer to
  // the first arrive, which matters when that answer signs a person in.
  const DOUBLE_CLICK_MS = 700;
  let lastSent = {};
  document.addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    const { target: form, submitter, timeStamp } = event;
    const again = form === lastSent.form && submitter === lastSent.submitter;
    if (again && timeStamp - lastSent.timeStamp < DOUBLE_CLICK_MS) return event.preventDefault();
    const question = event.submitter?.dataset.confirm || event.target.dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
    else if (form.elements.form_key) lastSent = { form, submitter, timeStamp };
  });

  // Back may fetch a page anew and fill in the old typing. It is then still the form that was sent.
  addEventListener("pageshow", (event) => {
    lastSent = {};
    const inputs = [...document.querySelectorAll("[name=form_key]")];
    if (event.persisted || !inputs.length) return;
    const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    const kept = cameBack && history.state?.formKeys;
    if (kept?.length === inputs.length) inputs.forEach((input, at) => (input.value = kept[at]));
    history.replaceState({ ...history.state, formKeys: inputs.map((input) => input.value) }, "");
  });

  // On a phone the bar scrolls sideways.
  document.addEventListener("DOMContentLoaded", () => {
    const current = document.querySelector(".masthead [aria-current]");
    if (current) current.parentElement.scrollLeft = current.offsetLeft - 120;
  });
}
