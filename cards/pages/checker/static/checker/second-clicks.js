// The second half of a double click lands on whatever the first half has left under the pointer,
// such as the other player's End turn. So it is dropped, and so are the repeats of a held key.

const ACTS = "#checker button, #close-up button, #board";
const MEANT_TO_REPEAT = "#back, #forward, #undo, #redo, #zoom";

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreSecondClicks() {
  let byFinger = false;
  const early = (type, listener) => addEventListener(type, listener, { capture: true });
  early("pointerdown", (event) => (byFinger = event.pointerType === "touch"));
  early("click", (event) => {
    const { detail, target } = event;
    // Two quick taps on a token are two choices: as a target, and then as the unit to select.
    if (detail < 2 || (byFinger && target.closest(".token"))) return;
    if (target.closest(ACTS) && !target.closest(MEANT_TO_REPEAT)) drop(event);
  });
  early("keydown", (event) => {
    const acts = /^(Enter|n|Delete|[1-9])$/i.test(event.key);
    if (event.repeat && acts && !event.target.closest(`input, textarea, ${MEANT_TO_REPEAT}`)) {
      drop(event);
    }
  });
}
