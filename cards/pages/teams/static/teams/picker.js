// Each slot of a team opens one dialog, which searches the cards and shows their pictures.

const PAUSE_MS = 200;
const dialog = document.getElementById("picker");
const [box, status, found] = ["input", "[role=status]", ".found"].map((part) =>
  dialog.querySelector(part),
);
let slot, waiting;
let searches = 0;

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const picture = (card) =>
  make("img", { src: card.picture, alt: card.name, className: "card-picture", loading: "lazy" });

function choose(card) {
  const select = slot.querySelector("select");
  select.replaceChildren(new Option(card.name, card.pk, true, true));
  slot.dataset.uid = card.uid;
  slot.querySelector(".vacant").replaceChildren(picture(card));
  select.dispatchEvent(new Event("change", { bubbles: true }));
  dialog.close();
}

function offer(card) {
  const button = make("button", { type: "button", onclick: () => choose(card) });
  button.append(picture(card), make("span", { textContent: card.name }));
  button.lastChild.setAttribute("aria-hidden", "true");
  return button;
}

async function search() {
  clearTimeout(waiting);
  const number = ++searches;
  const version = slot.closest("form").elements.version?.value ?? "";
  const query = new URLSearchParams({ role: slot.dataset.role, q: box.value, version });
  const answer = await fetch(`${dialog.dataset.cards}?${query}`)
    .then((response) => response.json())
    .catch(() => ({ error: "The site did not answer. Check the connection, and type again." }));
  if (number !== searches) return;
  const { cards = [], more, error } = answer;
  found.replaceChildren(...cards.map(offer));
  const none = cards.length ? "" : `No ${slot.dataset.role} matches.`;
  status.textContent = error ?? (more ? `The first ${cards.length}. Type to narrow them.` : none);
}

for (const each of document.querySelectorAll(".slot")) {
  each.querySelector("button").addEventListener("click", () => {
    slot = each;
    box.value = "";
    found.replaceChildren();
    dialog.querySelector("h2").textContent = slot.dataset.label;
    dialog.showModal();
    search();
  });
}

box.addEventListener("input", () => {
  clearTimeout(waiting);
  waiting = setTimeout(search, PAUSE_MS);
});
box.addEventListener("keydown", async (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  await search();
  found.querySelector("button")?.click();
});
