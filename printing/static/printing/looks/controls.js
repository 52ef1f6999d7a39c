/** The boxes to type in: a box's place, font and colours, and the options of the whole card. */
import { POINTS_IN_MM, options, place } from "./design.js";

const LINE = ["font", "size", "colour", "align", "level"];
const SHAPE = ["shape", "fill", "line", "opacity"];
const OFFERED = {
  field: ["field", "words", ...LINE, ...SHAPE],
  words: ["words", ...LINE, ...SHAPE],
  text: [...LINE, ...SHAPE, "hugs"],
  stats: ["font", "size", "colour", ...SHAPE],
  life: [],
  art: ["shape", "line"],
  picture: ["picture"],
  emblem: ["whose", "align", ...SHAPE],
  panel: SHAPE,
};
const PLACE = { x: "From the left", y: "From the top", width: "Width", height: "Height" };
const OWNERS = { "": "All that the card has", role: "Its role’s", faction: "Its faction’s", set: "Its set’s" };
const OWN_COLOUR = "#8a3324";

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const labelled = (words, ...controls) => element("label", {}, element("span", {}, words), ...controls);

function list(choices, value, onchange) {
  const select = element("select", {}, ...Object.entries(choices).map(([key, words]) => new Option(words, key)));
  select.value = value;
  select.onchange = () => onchange(select.value);
  return select;
}

function number(value, min, max, step, set) {
  const input = element("input", { type: "number", value, min, max, step });
  input.onchange = () => {
    input.value = Math.min(Math.max(Number.isNaN(input.valueAsNumber) ? value : input.valueAsNumber, min), max);
    set(input.valueAsNumber);
  };
  return input;
}

function tick(words, checked, set) {
  const input = element("input", { type: "checkbox", checked, onchange: () => set(input.checked) });
  return element("label", { className: "check wide" }, input, words);
}

function colour(words, value, unset, set) {
  const isOwn = value.startsWith("#");
  const picker = element("input", { type: "color", value: isOwn ? value : OWN_COLOUR, hidden: !isOwn, ariaLabel: `${words}, your own` });
  picker.onchange = () => set(picker.value);
  const select = list({ ...unset, ...options.colour, own: "Your own…" }, isOwn ? "own" : value, (chosen) => {
    picker.hidden = chosen !== "own";
    set(picker.hidden ? chosen : picker.value);
  });
  return labelled(words, select, picker);
}

export function cardControls(card, changed) {
  const set = (key) => (value) => {
    card[key] = value;
    changed();
  };
  return [
    colour("Background", card.background, { classic: "Honeycomb border" }, set("background")),
    tick("Boxes grow to fit, and long text takes room from the art", card.flows, set("flows")),
  ];
}

/** `redraw` asks for these controls again, and `upload` gives a file's stored name. */
export function boxControls(box, { changed, redraw, upload }) {
  const value = (key) => box[key] ?? options.defaults[key];
  const set = (key) => (chosen) => {
    box[key] = chosen;
    if (chosen === options.defaults[key]) delete box[key];
    changed();
  };
  const choice = (words, key) => labelled(words, list(options[key], value(key), set(key)));
  const hasColours = !["", "classic"].includes(value("shape"));
  const controls = {
    field: () => choice("Field", "field"),
    whose: () => labelled("Emblems", list(OWNERS, value("field"), set("field"))),
    words() {
      const input = element("input", { value: value("words"), maxLength: 200, onchange: () => set("words")(input.value) });
      return labelled(box.shows === "field" ? "Words before it" : "Words", input);
    },
    font: () => choice("Font", "font"),
    size: () => labelled("Largest size, pt", number(value("size"), 6.5, 72, 0.5, set("size"))),
    colour: () => colour("Colour", value("colour"), { "": "Black or white" }, set("colour")),
    align: () => choice("Across", "align"),
    level: () => choice("Up and down", "level"),
    shape: () =>
      labelled(
        "Shape",
        list(options.shape, value("shape"), (shape) => {
          if (shape && shape !== "classic" && box.shows !== "art" && !box.line) box.fill ??= "paper";
          set("shape")(shape);
          redraw();
        }),
      ),
    fill: () => hasColours && colour("Fill", value("fill"), { "": "None" }, set("fill")),
    line: () => hasColours && colour("Outline", value("line"), { "": "None" }, set("line")),
    opacity: () => hasColours && labelled("Opacity, %", number(Math.round(value("opacity") * 100), 0, 100, 5, (share) => set("opacity")(share / 100))),
    hugs: () => value("shape") && tick("The shape is only as tall as the text", value("hugs"), set("hugs")),
    picture() {
      const input = element("input", { type: "file", accept: ".svg,.png,.jpg,.jpeg,.webp" });
      input.onchange = async () => set("picture")((await upload(input)) ?? value("picture"));
      return Object.assign(labelled("Picture", input), { className: "wide" });
    },
  };
  const sides = Object.entries(PLACE).map(([side, words]) => {
    const input = number(inMillimetres(box[side]), 0, 89, 0.1, (millimetres) => {
      place(box, { [side]: millimetres * POINTS_IN_MM });
      changed();
    });
    input.dataset.side = side;
    return labelled(`${words}, mm`, input);
  });
  return [...sides, ...(OFFERED[box.shows] ?? [...LINE, ...SHAPE]).map((key) => controls[key]()).filter(Boolean)];
}

export const inMillimetres = (points) => (points / POINTS_IN_MM).toFixed(1);
