import { oneAtATime, postPicture } from "./requests.js";

const form = document.getElementById("dropping");
const [zone, list, saving, progress, chooser] = ["drop-zone", "dropped", "saving", "progress", "pictures"].map((id) =>
  document.getElementById(id),
);
const save = saving.querySelector("button");
const waiting = [];

const send = oneAtATime(async () => {
  saving.hidden = false;
  save.disabled = true;
  const unsent = [];
  while (waiting.length) {
    progress.textContent = `Sending pictures: ${waiting.length} to go.`;
    const file = waiting.shift();
    try {
      const response = await postPicture(form, form.dataset.drop, file);
      list.insertAdjacentHTML("beforeend", await response.text());
    } catch {
      unsent.push(file.name);
    }
  }
  const found = [...list.querySelectorAll("[name=card]")].filter((input) => input.value).length;
  progress.textContent = `${found} of ${list.children.length} found a card.`;
  if (unsent.length) progress.textContent += ` These couldn’t be sent: ${unsent.join(", ")}.`;
  save.disabled = false;
});

function take(files) {
  waiting.push(...files);
  send();
}

chooser.addEventListener("change", () => {
  take(chooser.files);
  chooser.value = "";
});
// The whole page takes a drop, since one that missed would open the picture and lose the form.
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  zone.classList.add("over");
});
document.addEventListener("dragleave", () => zone.classList.remove("over"));
document.addEventListener("drop", (event) => {
  event.preventDefault();
  zone.classList.remove("over");
  take(event.dataTransfer.files);
});
