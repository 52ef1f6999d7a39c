/** The layout editor. The picture, and the list of cards that don't fit, come from the renderer. */
import { boxControls, cardControls, element, inMillimetres } from "./controls.js";
import { CARD_HEIGHT, CARD_WIDTH, Design, nameOf, options } from "./design.js";
import { oneAtATime, post, postPicture } from "./requests.js";
import { Stage } from "./stage.js";

const byId = (id) => document.getElementById(id);
const form = byId("layout");
const design = new Design(form.elements.design);
const opened = design.kept + form.elements.name.value;
const UNREACHABLE = "The studio can’t be reached, so the picture is out of date. Your changes are still here.";
const NEW_BOXES = {
  field: { width: 24, height: 24, field: Object.keys(options.field)[0], font: "bold", size: 12, align: "centre", shape: "circle", fill: "deep", line: "gold" },
  words: { words: "Your words", shape: "round", fill: "paper", align: "centre" },
  fields: { x: 12, width: 156, height: 13, size: 7.5, shape: "round", fill: "paper", align: "centre" },
  life: { width: 29.4, height: 34 },
  panel: { height: 40, shape: "round", fill: "faction" },
  stats: { x: 9, width: 162, height: 23, font: "bold", size: 10.8, shape: "classic" },
  text: { x: 9, width: 162, height: 70, shape: "classic" },
  art: { x: 9, width: 162, height: 108 },
  picture: { width: 40, height: 40 },
};

const editor = {
  design,
  chosen: design.boxes.find((box) => box.shows === "text") ?? design.boxes[0],
  choose(box) {
    if (box === editor.chosen) return;
    editor.chosen = box;
    drawControls();
    drawBoxes();
  },
  moved() {
    design.write();
    drawPlace();
    stage.draw();
    showPicture();
  },
  changed() {
    design.keep();
    editor.moved();
    drawBoxes();
    showMisfits();
  },
};
const stage = new Stage(byId("frames"), editor);

function say(fault) {
  byId("fault").textContent = fault ?? "";
  byId("fault").hidden = !fault;
}

const showPicture = oneAtATime(async () => {
  const boxes = [...design.boxes];
  const sent = structuredClone(boxes);
  try {
    const answer = await (await post(form, form.dataset.preview, new FormData(form))).json();
    say(answer.fault);
    if (answer.fault) return;
    byId("picture").src = answer.picture;
    byId("advice").replaceChildren(...answer.advice.map((line) => element("p", { className: "notice warning small" }, line)));
    stage.follow(boxes, sent, answer.boxes);
  } catch {
    say(UNREACHABLE);
  }
});

const showMisfits = oneAtATime(async () => {
  const panel = byId("misfits");
  panel.ariaBusy = "true";
  try {
    panel.innerHTML = await (await post(form, form.dataset.misfits, new FormData(form))).text();
  } catch {
    panel.textContent = "The cards couldn’t be checked.";
  }
  panel.ariaBusy = "false";
});

async function upload(input) {
  const [file] = input.files;
  if (!file) return undefined;
  const answer = await postPicture(form, form.dataset.upload, file).then((response) => response.json(), () => ({ fault: UNREACHABLE }));
  input.value = "";
  if (answer.fault) byId("upload-fault").textContent = `${file.name}: ${answer.fault}`;
  byId("upload-fault").hidden = !answer.fault;
  return answer.picture;
}

function drawBoxes() {
  const hadFocus = byId("boxes").contains(document.activeElement);
  const buttons = design.boxes.map((box) =>
    element("button", { type: "button", ariaPressed: String(box === editor.chosen), onclick: () => editor.choose(box) }, nameOf(box)),
  );
  byId("boxes").replaceChildren(...buttons.map((button) => element("li", {}, button)).reverse());
  if (hadFocus) buttons[design.boxes.indexOf(editor.chosen)]?.focus();
  const isTaken = (shows) => options.single.includes(shows) && design.boxes.some((box) => box.shows === shows);
  const free = Object.entries(options.shows).filter(([shows]) => !isTaken(shows));
  byId("add").replaceChildren(new Option("Add a box…", ""), ...free.map(([shows, words]) => new Option(words, shows)));
  byId("add").disabled = byId("frame").disabled = design.boxes.length >= options.mostBoxes;
  byId("box-title").textContent = editor.chosen ? nameOf(editor.chosen) : "No box is chosen";
  byId("undo").disabled = !design.past.length;
  byId("redo").disabled = !design.undone.length;
  stage.draw();
}

function drawControls() {
  const { chosen, changed } = editor;
  byId("box-options").replaceChildren(...(chosen ? boxControls(chosen, { changed, redraw: drawControls, upload }) : []));
  byId("box-actions").hidden = !chosen;
}

function drawPlace() {
  for (const input of byId("box-options").querySelectorAll("[data-side]")) {
    input.value = inMillimetres(editor.chosen[input.dataset.side]);
  }
}

function drawAll() {
  byId("card-options").replaceChildren(...cardControls(design.card, editor.changed));
  drawControls();
  editor.changed();
}

function add(box, at = design.boxes.length) {
  design.boxes.splice(at, 0, box);
  editor.chosen = box;
  drawAll();
}

function step(from, to) {
  const at = design.boxes.indexOf(editor.chosen);
  design.step(from, to);
  editor.chosen = design.boxes[at];
  drawAll();
}

byId("add").addEventListener("change", ({ target: { value: shows } }) => {
  add({ shows, x: 14, y: 62, width: 80, height: 16, ...NEW_BOXES[shows] });
});
byId("frame").addEventListener("change", async ({ target }) => {
  const picture = await upload(target);
  if (!picture) return;
  const frame = design.boxes.find((box) => nameOf(box) === "Frame");
  if (frame) {
    editor.chosen = Object.assign(frame, { picture });
    drawAll();
  } else {
    // Just in front of the art, so that the art shows through the frame's window.
    const art = design.boxes.findIndex((box) => box.shows === "art");
    add({ shows: "picture", x: 0, y: 0, width: CARD_WIDTH, height: CARD_HEIGHT, picture }, art + 1);
  }
});
byId("box-actions").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  const at = design.boxes.indexOf(editor.chosen);
  const [box] = design.boxes.splice(at, 1);
  if (target.dataset.order) return add(box, Math.max(at + Number(target.dataset.order), 0));
  editor.chosen = undefined;
  drawAll();
});
byId("undo").addEventListener("click", () => step(design.past, design.undone));
byId("redo").addEventListener("click", () => step(design.undone, design.past));
byId("misfits").addEventListener("click", ({ target }) => {
  if (!target.dataset.card) return;
  const { card } = form.elements;
  if (![...card.options].some((option) => option.value === target.dataset.card)) card.add(new Option(target.textContent, target.dataset.card));
  card.value = target.dataset.card;
  showPicture();
});
form.elements.card?.addEventListener("change", showPicture);
form.elements.all_cards?.addEventListener("change", showMisfits);
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input");
  // Enter in a number takes the number, and doesn't save the layout.
  if (event.key === "Enter" && isTyping && !event.target.name && event.target.type !== "file") {
    event.preventDefault();
    event.target.dispatchEvent(new Event("change"));
  } else if (event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey) && !isTyping) {
    byId(event.shiftKey ? "redo" : "undo").click();
  }
});

let isSaving = false;
form.addEventListener("submit", () => (isSaving = true));
addEventListener("beforeunload", (event) => {
  const isChanged = "unsaved" in form.dataset || design.kept + form.elements.name.value !== opened;
  if (isChanged && !isSaving) event.preventDefault();
});

drawAll();
