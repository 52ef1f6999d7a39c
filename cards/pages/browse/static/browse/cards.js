// The list works without this. It adds a selection that lasts across pages and searches.

const STORED = "ruin-selected-cards";
const search = document.querySelector("#search");
const selection = document.querySelector("#selection");

function enhanceSearch() {
  document.querySelector("[name=sort]")?.addEventListener("change", () => search.requestSubmit());
  // Addresses get shared, so blanks and defaults stay out of them.
  search.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of [...formData]) {
      if (!value || (name === "sort" && value === "name")) formData.delete(name);
    }
  });
  const openMenu = () => search.querySelector(".menu[open]");
  document.addEventListener("click", ({ target }) => {
    if (!openMenu()?.contains(target)) openMenu()?.removeAttribute("open");
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && openMenu()) {
      openMenu().querySelector("summary").focus();
      openMenu().removeAttribute("open");
    } else if (event.key === "/" && !event.target.matches("[type=search], [type=number], select")) {
      event.preventDefault();
      search.elements.q.focus();
    }
  });
}

function keepSelection() {
  const boxes = [...selection.querySelectorAll("[name=card]")];
  const stored = () => new Set(JSON.parse(sessionStorage.getItem(STORED) ?? "[]"));

  function show(ids) {
    sessionStorage.setItem(STORED, JSON.stringify([...ids]));
    for (const box of boxes) box.checked = ids.has(box.value);
    for (const old of selection.querySelectorAll("[type=hidden]")) old.remove();
    for (const value of ids) {
      if (boxes.some((box) => box.value === value)) continue;
      const elsewhere = { type: "hidden", name: "card", value };
      selection.append(Object.assign(document.createElement("input"), elsewhere));
    }
    document.querySelector("#selected-count").textContent = `${ids.size} selected`;
  }

  selection.addEventListener("change", ({ target }) => {
    const ids = stored();
    ids[target.checked ? "add" : "delete"](target.value);
    show(ids);
  });
  selection.addEventListener("reset", () => show(new Set()));
  const wholePage = document.querySelector("#select-page");
  wholePage.hidden = false;
  wholePage.addEventListener("click", () => {
    show(new Set([...stored(), ...boxes.map((box) => box.value)]));
  });
  // Back restores a page as it was left, though the selection may have changed since.
  window.addEventListener("pageshow", () => show(stored()));
  show(stored());
}

if (search) enhanceSearch();
if (selection?.querySelector(".selection-bar")) keepSelection();
