// Tells a trackpad from a wheel, which browsers report alike.

/** A wheel's notch is 120, less in a page that is zoomed. Fingers begin slowly. */
const SMALLEST_NOTCH = 36;
/** Fingers speed up, so a scroll stays what it began as until it rests for this long. */
const REST_MILLIS = 150;

let isByFingers = false;
let hasControl = false;
let lastTime = -Infinity;

/** @param {HTMLElement} canvas */
export function watch(canvas) {
  /** @param {WheelEvent & { wheelDelta?: number }} event */
  const note = ({ deltaMode, deltaY, wheelDelta, ctrlKey, timeStamp }) => {
    // Browsers give a pinch the notch of a wheel, but a small step.
    const isSmall = Math.abs(ctrlKey ? deltaY : (wheelDelta ?? deltaY)) < SMALLEST_NOTCH;
    if (timeStamp - lastTime > REST_MILLIS) isByFingers = deltaMode === WheelEvent.DOM_DELTA_PIXEL && isSmall;
    [hasControl, lastTime] = [ctrlKey, timeStamp];
  };
  canvas.addEventListener("wheel", note, { passive: true });
}

/** Of the latest event. */
export function source() {
  if (!isByFingers) return "wheel";
  return hasControl ? "pinch" : "trackpad";
}
