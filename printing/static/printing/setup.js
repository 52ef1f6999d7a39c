// The paper and flip that are chosen for the calibration sheet go with every way out of this page.
const saving = document.querySelector("#printer");

document.querySelector("#calibration").addEventListener("change", ({ target }) => {
  const withChoice = (address) => {
    const url = new URL(address);
    url.searchParams.set(target.name, target.value);
    return url;
  };
  history.replaceState(null, "", withChoice(location));
  for (const link of document.querySelectorAll("[data-keeps-choices]")) link.href = withChoice(link.href);
  if (!saving) return;
  saving.action = withChoice(saving.action);
  if (target.name === "flip") saving.elements.flip.value = target.value;
});
