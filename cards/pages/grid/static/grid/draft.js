// The cells that have been changed and not saved. They last across pages, searches and a reload.

const idOf = (card, key) => `${card} ${key}`;

export class Draft {
  #earlier = [];

  constructor(user) {
    this.storedAs = `ruin-grid-${user}`;
    this.replace(JSON.parse(sessionStorage.getItem(this.storedAs) ?? "[]"));
  }

  get cells() {
    return [...this.byId.values()];
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get(card, key) {
    return this.byId.get(idOf(card, key));
  }

  /** One step that can be undone. Each change has the `stored` value that the page shows. */
  change(changes) {
    this.#earlier.push(this.cells);
    for (const { card, key, typed, stored } of changes) {
      // Whoever types over a clash has been shown the colleague's value.
      const earlier = this.get(card, key);
      const began = earlier && !earlier.clashes ? earlier.opened : stored;
      if (typed === stored) this.byId.delete(idOf(card, key));
      else this.byId.set(idOf(card, key), { card, key, typed, opened: began });
    }
    this.replace(this.cells);
  }

  undo() {
    if (this.canUndo) this.replace(this.#earlier.pop());
  }

  replace(cells) {
    this.byId = new Map(cells.map((cell) => [idOf(cell.card, cell.key), cell]));
    try {
      sessionStorage.setItem(this.storedAs, JSON.stringify(cells));
    } catch {
      // The browser's store is full. An older draft must not come back in place of this one.
      sessionStorage.removeItem(this.storedAs);
    }
  }
}
