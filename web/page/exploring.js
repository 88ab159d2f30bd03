// Lets a screen reader explore the outline by touch. A reader finds an element as a finger would,
// so on a touch screen the outline lies over the canvas, and passes real touches on to it.

/** The fingers and pens that are down. @type {Set<number>} */
const pointers = new Set();

/**
 * @param {HTMLElement} outline
 * @param {HTMLElement} canvas
 * @param {() => void} onLift Called when the last finger is lifted.
 */
export function watch(outline, canvas, onLift) {
  /** @param {PointerEvent} event */
  const passOn = (event) => {
    // A reader's double tap comes as a mouse that has not moved, and ends in a click.
    if (event.pointerType === "mouse") return;
    const copy = new PointerEvent(event.type, event);
    // A long press is measured by these times.
    Object.defineProperty(copy, "timeStamp", { value: event.timeStamp });
    // The engine reads a move only from this list, which is empty in a copy.
    copy.getCoalescedEvents = () => [copy];
    canvas.dispatchEvent(copy);
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    outline.addEventListener(type, passOn);
  }
  // A touch would end in a click, which would press a second time. The mouse would blur the canvas.
  for (const type of ["touchstart", "mousedown", "contextmenu"]) {
    outline.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }

  // What hovers needs the canvas itself, for its wheel and the cursor's shape.
  outline.addEventListener("pointermove", ({ pointerType, buttons }) => {
    if (pointerType !== "touch" && buttons === 0) outline.classList.add("out-of-the-way");
  });
  outline.addEventListener("click", () => outline.classList.remove("out-of-the-way"));

  outline.addEventListener("pointerdown", ({ pointerType, pointerId, isPrimary }) => {
    if (isPrimary) pointers.clear();
    if (pointerType !== "mouse") pointers.add(pointerId);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, ({ pointerId }) => pointers.delete(pointerId) && !isTouched() && onLift(), true);
  }
}

/** An element must not be removed then, since a browser may lose the rest of its touch. */
export function isTouched() {
  return pointers.size > 0;
}
