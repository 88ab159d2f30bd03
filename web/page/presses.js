// What the engine misses of a press: when it really happened, since the game hears of it only at its
// next frame, and that a pen is no mouse.

/** By the pointer's id. @type {Map<number, { down: number, up?: number }>} */
const touches = new Map();
const MOST_TOUCHES = 32;

/** @type {number[]} */
let lastPresses = [];

/** @param {HTMLElement} canvas */
export function watch(canvas) {
  passPensOnAsFingers(canvas);
  canvas.addEventListener("pointerdown", ({ pointerId, timeStamp }) => {
    lastPresses = [timeStamp, ...lastPresses.slice(0, 1)];
    touches.delete(pointerId);
    touches.set(pointerId, { down: timeStamp });
    [...touches.keys()].slice(0, -MOST_TOUCHES).forEach((old) => touches.delete(old));
  });
  canvas.addEventListener("pointerup", ({ pointerId, timeStamp }) => {
    const touch = touches.get(pointerId);
    if (touch) touch.up = timeStamp;
  });
}

/**
 * The engine takes all but a finger for the mouse. A pen's tip becomes a finger here, so that it has
 * the long press. Its hovering and its side button stay the mouse's.
 * @param {HTMLElement} canvas
 */
function passPensOnAsFingers(canvas) {
  /** @type {Set<number>} */
  const tipsDown = new Set();
  /** @param {PointerEvent} event */
  const relabel = (event) => {
    const { type, pointerType, pointerId, button } = event;
    if (pointerType !== "pen") return;
    if (type === "pointerdown" && button === 0) {
      tipsDown.add(pointerId);
      canvas.setPointerCapture(pointerId);
    }
    if (!tipsDown.has(pointerId)) return;
    if (type === "pointerup" || type === "pointercancel") tipsDown.delete(pointerId);
    // A side button that is pressed during a touch would make a second move.
    if (type === "pointermove" && button >= 0) event.stopImmediatePropagation();
    Object.defineProperty(event, "pointerType", { value: "touch" });
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(type, relabel, true);
  }
}

/**
 * In milliseconds, once the finger has been lifted.
 * @param {number} pointerId
 */
export function lengthOfTouch(pointerId) {
  const touch = touches.get(pointerId);
  return touch?.up === undefined ? undefined : touch.up - touch.down;
}

/** In milliseconds, between the last two. */
export function betweenPresses() {
  const [last, before] = lastPresses;
  return last === undefined || before === undefined ? undefined : last - before;
}
