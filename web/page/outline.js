// What a screen reader gets: an unseen element over each thing that the canvas shows. The canvas
// keeps the keys, and points to the element that has the game's focus.

import * as events from "./events.js";
import { canvas, element } from "./screen.js";

/**
 * @typedef {{ id: string, role: keyof typeof ROLES, name: string, description: string,
 *   is_on: boolean | null, place: [number, number, number, number] }} Item
 * @typedef {{ items: Item[], focus: string, is_at_the_end: boolean }} Outline
 */

const ROLES = {
  Screen: "img",
  Text: "paragraph",
  Figure: "img",
  Button: "button",
  Switch: "switch",
  Choice: "radio",
  Field: "textbox",
};

/** @type {Outline} */
let shown = { items: [], focus: "", is_at_the_end: true };

export function watch() {
  element("outline").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.item) return;
    canvas.focus();
    events.send({ kind: "focus", name: target.dataset.item });
    events.send({ kind: "press", name: target.dataset.item });
  });
  addEventListener("keydown", letTabLeave, true);
}

/**
 * Forwards from the last control, and backwards from the screen itself, Tab is the browser's.
 * @param {KeyboardEvent} event
 */
function letTabLeave(event) {
  if (event.key !== "Tab" || event.target !== canvas || !event.isTrusted) return;
  const screen = shown.items[0]?.id ?? "";
  if (event.shiftKey ? shown.focus !== screen : !shown.is_at_the_end) return;
  // The engine cancels every key that reaches the canvas.
  event.stopPropagation();
  events.send({ kind: "focus", name: screen });
}

/** @param {string} json */
export function show(json) {
  shown = JSON.parse(json);
  const list = element("outline");
  const wanted = shown.items.map(elementOf);
  // Those that stay are left in place, or a reader would lose its own place among them.
  const kept = new Set(wanted);
  [...list.children].filter((child) => !kept.has(/** @type {HTMLElement} */ (child))).forEach((child) => child.remove());
  wanted.forEach((child, place) => list.children[place] === child || list.insertBefore(child, list.children[place]));
  set(canvas, "aria-owns", shown.focus && `item-${shown.focus}`);
  set(canvas, "aria-activedescendant", shown.focus && `item-${shown.focus}`);
}

/** @param {Item} item */
function elementOf({ id, role, name, description, is_on, place: [left, top, width, height] }) {
  const found = document.getElementById(`item-${id}`) ?? document.createElement("div");
  const state = is_on === null ? "" : String(is_on);
  set(found, "id", `item-${id}`);
  set(found, "data-item", id);
  set(found, "role", ROLES[role]);
  set(found, role === "Button" ? "aria-pressed" : "aria-checked", state);
  set(found, "aria-description", description);
  set(found, "style", `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`);
  if (role !== "Text") set(found, "aria-label", name);
  else if (found.textContent !== name) found.textContent = name;
  return found;
}

/**
 * An empty value removes the attribute, and an unchanged one is no news to a reader.
 * @param {HTMLElement} target
 * @param {string} attribute
 * @param {string} value
 */
function set(target, attribute, value) {
  if (!value) target.removeAttribute(attribute);
  else if (target.getAttribute(attribute) !== value) target.setAttribute(attribute, value);
}

/** @param {string} words */
export function announce(words) {
  element("status").textContent = words;
}
