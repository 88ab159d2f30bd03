// The screen reader's elements, with a stand-in for the game.
/* global show, cell */

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, launch } from "./game.js";
import { heard, openSite } from "./site.js";

const browser = await launch();
after(() => browser.close());

async function openOutline(t, options) {
  const page = await (await openSite(t, browser, options)).play();
  await page.evaluate(() => {
    globalThis.cell = (id, left = 0) => ({ id, role: "Cell", name: id, description: "", is_on: null, place: [left, 0, 40, 40] });
    globalThis.show = (items, order = null) => aknaPage.showOutline(JSON.stringify({ items, order, focus: "screen", is_at_the_end: true }));
    const items = [{ ...cell("screen"), role: "Screen" }, { ...cell("title", 100), role: "Heading" }, cell("a"), cell("b", 40)];
    show(items, items.map((item) => item.id));
  });
  return page;
}

const ids = () => [...document.getElementById("outline").children].map((child) => child.dataset.item);

test("changes add, move and remove elements, and the others stay as they are", async (t) => {
  const page = await openOutline(t);
  await page.evaluate(() => show([cell("c")], ["screen", "c", "b", "title"]));
  assert.deepEqual(await page.evaluate(ids), ["screen", "c", "b", "title"]);
  assert.equal(await page.getByRole("heading", { level: 2 }).textContent(), "title");
});

test("to press a cell does not move the focus", async (t) => {
  const page = await openOutline(t);
  await page.getByRole("button", { name: "b" }).dispatchEvent("click");
  assert.equal((await heard(page, "press")).name, "b");
  assert.deepEqual(await page.evaluate(() => globalThis.heard.filter(({ kind }) => kind === "focus")), []);
});

test("the elements of a scrolling board wait until it is still", async (t) => {
  const page = await openOutline(t);
  const whileScrolling = await page.evaluate(() => {
    const order = Array.from({ length: 500 }, (_, index) => String(index));
    for (const left of [1, 2, 3]) show(order.map((id) => cell(id, left)), order);
    return document.getElementById("item-7").style.left;
  });
  assert.equal(whileScrolling, "1px");
  await page.waitForFunction(() => document.getElementById("item-7").style.left === "3px");
});

test("a touch on an element reaches the canvas, and the element stays until the finger is lifted", async (t) => {
  const page = await openOutline(t, PHONE);
  await page.evaluate(() => {
    globalThis.touches = [];
    for (const type of ["pointerdown", "pointerup"]) {
      document.getElementById("akna").addEventListener(type, (it) => globalThis.touches.push(`${type} ${it.pointerType} ${it.offsetX}`));
    }
  });
  const input = await page.context().newCDPSession(page);
  await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 60, y: 20 }] });
  await page.waitForFunction(() => globalThis.touches.length > 0);
  await page.evaluate(() => show([], ["screen"]));
  assert.deepEqual(await page.evaluate(ids), ["screen", "title", "a", "b"]);
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForFunction(() => globalThis.touches.length > 1);
  assert.deepEqual(await page.evaluate(() => globalThis.touches), ["pointerdown touch 60", "pointerup touch 60"]);
  assert.deepEqual(await page.evaluate(ids), ["screen"]);
});
