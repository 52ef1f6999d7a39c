// Each row is a form of its own, and saving one reloads the page. A choice is therefore saved at
// once, or it would be lost when another row is saved.
const PLACE = "looks: last changed";
// Arrow keys change a closed list one option at a time, so those wait until they have stopped.
const AFTER_A_KEY = 900;
let timer;
let byKey = false;

for (const button of document.querySelectorAll("[data-waits]")) button.hidden = true;
for (const type of ["keydown", "pointerdown"]) document.addEventListener(type, () => (byKey = type === "keydown"));

document.addEventListener("change", ({ target }) => {
  clearTimeout(timer);
  const save = () => {
    sessionStorage.setItem(PLACE, target.ariaLabel);
    target.form.requestSubmit();
  };
  if (byKey && target.type !== "file") {
    timer = setTimeout(save, AFTER_A_KEY);
    target.onblur = () => (clearTimeout(timer), save());
  } else save();
});

const last = sessionStorage.getItem(PLACE);
sessionStorage.removeItem(PLACE);
// A warning is at the top of the page, and must not be scrolled out of sight.
if (!document.querySelector(".notice.error, .notice.warning")) {
  [...document.querySelectorAll(".look [aria-label]")].find((each) => each.ariaLabel === last)?.focus();
}
