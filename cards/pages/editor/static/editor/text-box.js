// The box that holds the card's text.

export const box = document.getElementById("id_text");

/** Makes a textarea as tall as its text. */
export function fit(area) {
  const { scrollY } = window;
  area.style.height = "auto";
  area.style.height = `${area.scrollHeight + 2}px`;
  window.scrollTo({ top: scrollY });
}

/** Selects by the server's offsets, which count characters where a browser counts UTF-16 units. */
export function select(start, length) {
  const characters = [...box.value];
  const offset = (count) => characters.slice(0, count).join("").length;
  box.focus();
  box.setSelectionRange(offset(start), offset(start + length));
}

/** Replaces the selection as typing would, so that Undo takes it back. */
export function type(text) {
  box.focus();
  if (document.execCommand(text ? "insertText" : "delete", false, text)) return;
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}
