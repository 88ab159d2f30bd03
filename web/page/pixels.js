// How many pixels the canvas has. The engine takes its size from one of the browser's answers and
// the places of clicks from another, and stops if the size is more than a texture can have.

/**
 * In device pixels, where the browser tells.
 * @param {HTMLElement} canvas
 * @returns {Promise<number | undefined>}
 */
function trueWidth(canvas) {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(([entry]) => {
      observer.disconnect();
      resolve(entry.devicePixelContentBoxSize?.[0].inlineSize);
    });
    observer.observe(canvas);
  });
}

/**
 * Against fingerprinting, Firefox states a ratio of 2 on any screen, and textures of 2048 pixels.
 * @param {HTMLElement} canvas
 * @param {number} largestTexture
 */
export async function settle(canvas, largestTexture) {
  const [width, measured] = [canvas.getBoundingClientRect().width, await trueWidth(canvas)];
  const isStatedWrongly = measured !== undefined && Math.abs(measured - width * devicePixelRatio) > 2;
  const ofTheScreen = isStatedWrongly ? Math.round((20 * measured) / width) / 20 : devicePixelRatio;
  const ratio = Math.min(ofTheScreen, Math.max(1, largestTexture / Math.max(innerWidth, innerHeight)));
  if (ratio > 0 && ratio !== devicePixelRatio) {
    Object.defineProperty(window, "devicePixelRatio", { value: ratio });
    // Without it the engine multiplies by the ratio, as it does in Safari.
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }

  const limit = () => {
    const side = Math.floor(largestTexture / devicePixelRatio);
    document.documentElement.style.setProperty("--largest-side", `${side}px`);
  };
  limit();
  addEventListener("resize", limit);
}
