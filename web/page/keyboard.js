// The numeric keyboard for the game's number fields. A browser opens one only for a real input,
// and Safari only within the touch itself, so the game says beforehand where its fields are.

import * as events from "./events.js";

/** @typedef {{ label: string, digits: string, place: [number, number, number, number] }} Field */

/** A finger that went further than this, in pixels, was scrolling. */
const SLOP = 12;

/** @type {Field[]} */
let fields = [];

const input = Object.assign(document.createElement("input"), {
  id: "number",
  inputMode: "numeric",
  enterKeyHint: "done",
  autocomplete: "off",
  maxLength: 7,
  tabIndex: -1,
  ariaHidden: "true",
});

/** @param {HTMLElement} canvas */
export function watch(canvas) {
  canvas.after(input);
  let start = { x: 0, y: 0 };
  canvas.addEventListener("pointerdown", ({ x, y }) => (start = { x, y }));
  // The touch may be on the canvas, or on the outline over it.
  canvas.parentElement?.addEventListener("touchend", ({ changedTouches: [touch] }) => {
    const isTap = touch && Math.hypot(touch.clientX - start.x, touch.clientY - start.y) <= SLOP;
    const corner = canvas.getBoundingClientRect();
    const [x, y] = [start.x - corner.x, start.y - corner.y];
    const field = fields.find(({ place: [left, top, width, height] }) => {
      return x >= left && x < left + width && y >= top && y < top + height;
    });
    if (isTap && field) edit(field);
  });
  input.addEventListener("input", () => {
    input.value = input.value.normalize("NFKC").replace(/\D/g, "");
    events.send({ kind: "typed", name: input.name, text: input.value });
  });
  input.addEventListener("keydown", (event) => {
    if (!["Enter", "Escape", "Tab"].includes(event.key)) return;
    event.preventDefault();
    canvas.focus();
    // On a laptop with a touch screen, Tab goes on to the game's next field.
    if (event.key !== "Tab") return;
    ["keydown", "keyup"].forEach((type) => canvas.dispatchEvent(new KeyboardEvent(type, { key: "Tab", code: "Tab" })));
  });
  input.addEventListener("blur", () => Object.assign(input, { name: "", ariaHidden: "true" }));
}

/** @param {string} json The fields that are in view. */
export function offer(json) {
  fields = JSON.parse(json);
  if (fields.length === 0 && input.name) document.getElementById("akna")?.focus();
}

/** It lies unseen over the field, so that the browser keeps that clear of the keyboard. @param {Field} field */
function edit({ label, digits, place: [left, top, width, height] }) {
  Object.assign(input.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  Object.assign(input, { name: label, ariaLabel: label, ariaHidden: null, value: digits });
  input.focus();
  input.select();
}
