// When presses really happened. The game hears of them only at its next frame, which may be late.

/** By the pointer's id. @type {Map<number, { down: number, up?: number }>} */
const touches = new Map();
const MOST_TOUCHES = 32;

/** @type {number[]} */
let lastPresses = [];

/** @param {HTMLElement} canvas */
export function watch(canvas) {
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
