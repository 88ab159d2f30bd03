// The board's cells as a screen reader on a phone finds them, in the built game.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, launch, openGame, until } from "./game.js";

const browser = await launch();
after(() => browser.close());

const BOARD = "?size=6&mines=8&seed=1";
const cellAt = (page, row, column) => page.getByRole("button", { name: new RegExp(`row ${row}, column ${column}\\b`, "i") });
const nameOf = (cell) => cell.getAttribute("aria-label");
const opens = (cell) => until("an open cell", async () => !/hidden/.test(await nameOf(cell)));

async function middleOf(cell) {
  const { x, y, width, height } = await cell.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a reader finds each cell under a finger, and a pressed cell gets a new name", async (t) => {
  const { page, input } = await openGame(t, browser, BOARD, PHONE);
  const cell = cellAt(page, 2, 3);
  const name = await nameOf(cell);
  assert.match(name, /hidden/);
  const { nodes } = await input.send("Accessibility.getFullAXTree");
  assert.equal(nodes.filter((node) => !node.ignored && node.role.value === "button" && /row \d, column \d/i.test(node.name.value)).length, 36);
  // A reader's hit test is the browser's own.
  assert.equal(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).ariaLabel, await middleOf(cell)), name);
  assert.equal(await cell.evaluate((it) => it.tabIndex), -1);

  // As a reader presses: with a click that no pointer made.
  await cell.dispatchEvent("click");
  await opens(cell);
});

test("a finger and a mouse play on the canvas under the cells, and press no element", async (t) => {
  for (const pointer of ["finger", "mouse"]) {
    const { page } = await openGame(t, browser, BOARD, PHONE);
    await page.evaluate(() => {
      globalThis.clicks = 0;
      document.getElementById("outline").addEventListener("click", () => globalThis.clicks++);
    });
    const cell = cellAt(page, 2, 3);
    const { x, y } = await middleOf(cell);
    await (pointer === "finger" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await opens(cell);
    assert.equal(await page.evaluate(() => globalThis.clicks), 0, pointer);
  }
});

test("a move touches only the elements of the cells that it changes", async (t) => {
  const { page } = await openGame(t, browser, BOARD, PHONE);
  const cells = page.locator("[data-role=Cell]");
  const names = () => cells.evaluateAll((all) => all.map((it) => it.ariaLabel));
  await cellAt(page, 6, 6).waitFor();
  const before = await names();
  await cells.evaluateAll((all) => {
    globalThis.touched = [];
    const observer = new MutationObserver((changes) => globalThis.touched.push(...changes.map((it) => it.target.ariaLabel)));
    all.forEach((it) => observer.observe(it, { attributes: true, childList: true }));
  });
  await cellAt(page, 2, 3).dispatchEvent("click");
  await opens(cellAt(page, 2, 3));
  const changed = (await names()).filter((name) => !before.includes(name));
  assert.deepEqual(await page.evaluate(() => globalThis.touched), changed);
});

test("a pinch on the cells zooms the board, and the cells follow", async (t) => {
  const game = await openGame(t, browser, "?size=9&mines=10&seed=1", PHONE);
  const cell = cellAt(game.page, 5, 5);
  const [{ x, y }, { width }] = [await middleOf(cell), await cell.boundingBox()];
  const fingers = (reach) => [-reach, reach].map((aside, id) => ({ x: x + aside, y, id }));
  await game.touch("touchStart", ...fingers(30));
  await game.touch("touchMove", ...fingers(60));
  await game.touch("touchEnd");
  await until("a larger cell", async () => (await cell.boundingBox()).width > 1.5 * width);
});
