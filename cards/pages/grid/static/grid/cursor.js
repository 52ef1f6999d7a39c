// Moving, selecting and typing in the grid, with a spreadsheet's keys.

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], PageUp: [-15, 0], PageDown: [15, 0], Home: [0, -1e6], End: [0, 1e6] };
const within = (number, count) => Math.max(0, Math.min(count - 1, number));
const placeOf = (cell) => [cell.parentElement.sectionRowIndex, cell.cellIndex];

/** `sheet` has `columns`, `valueOf(cell)` and `write([[cell, text], …])`. */
export class Cursor {
  constructor(body, sheet) {
    Object.assign(this, { body, sheet, cell: null, corner: null, editor: null, selected: [] });
    body.addEventListener("keydown", (event) => {
      if (event.isComposing || event.target.matches("button")) return;
      if (this.editor ? this.#keyInEditor(event) : this.#key(event)) event.preventDefault();
    });
    const cellOf = ({ target }) => !target.closest(".editor, button, a") && target.closest("td, th");
    body.addEventListener("mousedown", (event) => {
      const cell = cellOf(event);
      if (!cell || event.button) return;
      event.preventDefault();
      if (event.shiftKey && this.cell) this.select(this.cell, cell);
      else this.select(cell);
      // A phone has no keys to press until a box is open.
      if (event.detail > 1 || this.byTouch) this.edit();
    });
    body.addEventListener("pointerdown", (event) => (this.byTouch = event.pointerType === "touch"));
    body.addEventListener("mouseover", (event) => {
      if (event.buttons === 1 && this.cell && !this.editor && cellOf(event)) this.select(this.cell, cellOf(event));
    });
  }

  select(cell, corner = cell, { focus = true } = {}) {
    this.finish();
    this.cell?.removeAttribute("tabindex");
    for (const old of this.selected.flat()) old.removeAttribute("aria-selected");
    Object.assign(this, { cell, corner });
    const [[top, bottom], [left, right]] = [0, 1].map((axis) => [placeOf(cell)[axis], placeOf(corner)[axis]].sort((a, b) => a - b));
    this.selected = [...this.body.rows].slice(top, bottom + 1).map((row) => [...row.cells].slice(left, right + 1));
    for (const each of this.selected.flat()) each.setAttribute("aria-selected", "true");
    cell.tabIndex = 0;
    if (!focus) return;
    cell.focus({ preventScroll: true });
    corner.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** With `typed`, that replaces the value, and the arrow keys go on to the next cell. */
  edit(typed) {
    const { cell, sheet } = this;
    if (cell.cellIndex === 0 || this.editor) return;
    const column = sheet.columns[cell.cellIndex];
    const editor = document.createElement(column.kind === "prose" ? "textarea" : "input");
    Object.assign(editor, { className: "editor", value: typed ?? sheet.valueOf(cell), autocomplete: "off", enterKeyHint: "next" });
    editor.setAttribute("aria-label", `${column.label} of ${cell.parentElement.cells[0].textContent}`);
    if (column.choices.length) editor.setAttribute("list", `choices-${cell.cellIndex}`);
    editor.addEventListener("blur", () => document.hasFocus() && this.finish());
    Object.assign(this, { editor, arrowsLeave: typed !== undefined });
    cell.append(editor);
    if (column.kind === "prose") {
      const grow = () => editor.scrollHeight > editor.clientHeight && (editor.style.height = `${editor.scrollHeight + 4}px`);
      editor.addEventListener("input", grow);
      grow();
      editor.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    editor.focus();
    if (this.byTouch && column.kind !== "prose" && typed === undefined) editor.select();
    else editor.setSelectionRange(editor.value.length, editor.value.length);
  }

  finish({ keep = true } = {}) {
    const { editor, cell } = this;
    if (!editor) return;
    this.editor = null;
    editor.remove();
    if (keep && editor.value !== this.sheet.valueOf(cell)) this.sheet.write([[cell, editor.value]]);
  }

  #beside(cell, [down, across]) {
    const [row, column] = placeOf(cell);
    const { cells } = this.body.rows[within(row + down, this.body.rows.length)];
    return cells[within(column + across, cells.length)];
  }

  /** At either end of the grid there is none, and Tab leaves it. */
  #tabbedTo(back) {
    const row = this.cell.parentElement;
    if (back) return this.cell.previousElementSibling ?? row.previousElementSibling?.lastElementChild;
    return this.cell.nextElementSibling ?? row.nextElementSibling?.cells[1];
  }

  #key(event) {
    const { key, shiftKey, altKey } = event;
    // AltGr, which types letters on many keyboards, arrives as Ctrl with Alt.
    const command = (event.ctrlKey && !altKey) || event.metaKey;
    if (STEPS[key] && !altKey) {
      const step = STEPS[key].map((each) => (command ? each * 1e6 : each));
      if (shiftKey) this.select(this.cell, this.#beside(this.corner, step));
      else this.select(this.#beside(this.cell, step));
    } else if (key === "Tab" && !this.escaped && this.#tabbedTo(shiftKey)) this.select(this.#tabbedTo(shiftKey));
    else if (key === "Enter" && this.cell.cellIndex === 0) this.cell.querySelector("a").click();
    else if (key === "Enter" || key === "F2") this.edit();
    else if (key === "Delete" || key === "Backspace") this.sheet.write(this.selected.flat().map((cell) => [cell, ""]));
    else if (command && key === "d") this.#fillDown();
    else if (command && key === "a") this.select(this.body.rows[0].cells[0], this.#beside(this.cell, [1e6, 1e6]));
    else if (!command && [...key].length === 1) this.edit(key);
    else {
      // Escape and then Tab leaves the grid from any cell.
      this.escaped = key === "Escape" || (this.escaped && key === "Shift");
      return false;
    }
    this.escaped = false;
    event.stopPropagation();
    return true;
  }

  #fillDown() {
    const [first, ...rest] = this.selected;
    const from = rest.length ? first : first.map((cell) => this.#beside(cell, [-1, 0]));
    const rows = rest.length ? rest : [first];
    this.sheet.write(rows.flatMap((row) => row.map((cell, at) => [cell, this.sheet.valueOf(from[at])])));
  }

  #keyInEditor(event) {
    const { key, shiftKey } = event;
    const { editor, cell, byTouch } = this;
    const isProse = editor.matches("textarea");
    // The list's "/" shortcut must not take a typed slash.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (key === "Escape") {
      this.finish({ keep: false });
      this.select(cell);
    } else if (key === "Enter" && isProse && (shiftKey || event.altKey || byTouch)) {
      editor.setRangeText("\n", editor.selectionStart, editor.selectionEnd, "end");
    } else if (key === "Enter") {
      this.select(this.#beside(cell, [shiftKey ? -1 : 1, 0]));
      if (byTouch && this.cell !== cell) this.edit();
    } else if (key === "Tab") this.select(this.#tabbedTo(shiftKey) ?? cell);
    else if (key.startsWith("Arrow") && this.arrowsLeave && !isProse) this.select(this.#beside(cell, STEPS[key]));
    else return false;
    return true;
  }
}
