// Builds elements. Text is always added as text, never as markup.

const SVG = "http://www.w3.org/2000/svg";

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const html = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS(SVG, tag), attributes, children);

export const byId = (id) => document.getElementById(id);

export const button = (label, onclick, attributes = {}) =>
  html("button", { type: "button", "data-key": label, onclick, ...attributes }, label);

/** Redraws a part of the page. What has a `data-key` keeps its focus, and stays open. */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  const open = [...parent.querySelectorAll("details[open]")].map((each) => each.dataset.key);
  parent.replaceChildren(...present(children));
  for (const each of parent.querySelectorAll("[data-key]")) {
    if (each.tagName === "DETAILS" && open.includes(each.dataset.key)) each.open = true;
    if (each.dataset.key === focused) each.focus({ preventScroll: true });
  }
}

export const onPhone = () => matchMedia("(max-width: 760px)").matches;

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
