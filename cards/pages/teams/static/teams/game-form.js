// Shows the slots of a team that is made on the spot, and a note for each card that played.

const ON_THE_SPOT = "0";
const form = document.querySelector(".playtest-form");
const members = JSON.parse(document.getElementById("members").textContent);
const details = document.getElementById("card-notes");
const notes = details.querySelector(".pair");

function cardsOf(side) {
  const team = side.querySelector("select");
  side.querySelector(".on-the-spot").hidden = team.value !== ON_THE_SPOT;
  if (team.value !== ON_THE_SPOT) return members[team.value || team.name] ?? [];
  const filled = [...side.querySelectorAll(".slot")].filter((slot) => slot.dataset.uid);
  return filled.map((slot) => [slot.dataset.uid, slot.querySelector("option").text]);
}

function addNote(uid, name) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const note = make("div", { className: "field" });
  note.dataset.card = uid;
  note.append(
    make("label", { textContent: name, htmlFor: `id_note_${uid}` }),
    make("textarea", { name: `note_${uid}`, id: `id_note_${uid}`, rows: 1 }),
  );
  notes.append(note);
}

function update() {
  const played = new Map([...form.querySelectorAll(".side")].flatMap(cardsOf));
  for (const [uid, name] of played) if (!form.elements[`note_${uid}`]) addNote(uid, name);
  for (const note of notes.children) {
    note.hidden = !played.has(note.dataset.card) && !note.querySelector("textarea").value;
  }
  details.hidden = [...notes.children].every((note) => note.hidden);
}

form.addEventListener("change", update);
addEventListener("pageshow", update);
update();
details.open = [...notes.querySelectorAll("textarea")].some((note) => note.value);
