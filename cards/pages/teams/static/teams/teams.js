// The team builder shows each card as it is chosen.
const builder = document.querySelector("[data-picture]");
for (const select of builder?.querySelectorAll("select") ?? []) {
  const frame = select.parentElement.nextElementSibling;
  const show = () => {
    frame.replaceChildren();
    if (!select.value) return;
    const src = builder.dataset.picture.replace("/0", `/${select.value}`);
    const picture = { src, alt: select.selectedOptions[0].text, className: "card-picture" };
    frame.append(Object.assign(new Image(), picture));
  };
  select.addEventListener("change", show);
  show();
}

// The server's today is not always the players'.
const date = document.querySelector("[data-today] [type=date]");
if (date) date.valueAsNumber = Date.now() - new Date().getTimezoneOffset() * 60_000;
