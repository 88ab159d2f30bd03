// The real game for a screen reader, on a Mac, and where the graphics are not as usual.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, openGame, type, until } from "./game.js";

const browser = await launch();
after(() => browser.close());

async function tree(game) {
  const { nodes } = await game.input.send("Accessibility.getFullAXTree");
  const valueOf = (node, name) => node.properties?.find((property) => property.name === name)?.value;
  const active = nodes.map((node) => valueOf(node, "activedescendant")).find(Boolean)?.relatedNodes[0].backendDOMNodeId;
  return nodes.filter((node) => !node.ignored).map((node) => ({
    role: node.role.value,
    name: node.name?.value,
    checked: valueOf(node, "checked")?.value,
    isActive: node.backendDOMNodeId === active,
  }));
}

const focusComesTo = (game, name) => until(name, async () => (await tree(game)).find((it) => it.isActive)?.name === name);

test("a screen reader hears the cells, and finds every control by its name", async (t) => {
  const game = await openGame(t, browser, "?size=9&mines=10&seed=14");
  await focusComesTo(game, "Board, 9 rows, 9 columns");
  await type(game.page, "Space");
  await game.says("blank, row 5, column 5 · 9 cells opened");
  await type(game.page, "j");
  await game.says(", row 5, column 6");
  await type(game.page, "d");
  await game.says("left blank");

  await type(game.page, "Tab");
  await focusComesTo(game, "Menu");
  await type(game.page, "Enter");
  // As a reader presses: with a click that no pointer made.
  await game.page.getByRole("button", { name: "Options" }).dispatchEvent("click");
  await focusComesTo(game, "Options");
  await game.page.getByRole("switch", { name: "Hide the timer" }).dispatchEvent("click");
  await until("the switch", async () => (await tree(game)).some((it) => it.name === "Hide the timer" && it.checked === "true"));
  const controls = (await tree(game)).filter((it) => ["button", "switch", "radio"].includes(it.role));
  assert.ok(controls.length > 20 && controls.every((it) => it.name));
});

test("Tab goes through the buttons and out of the canvas, and Shift+Tab leaves the other way", async (t) => {
  const game = await openGame(t, browser, "");
  const { page } = game;
  await page.evaluate(() => {
    document.body.insertAdjacentHTML("afterbegin", '<a id="before" href="#">before</a>');
    document.body.insertAdjacentHTML("beforeend", '<a id="after" href="#">after</a>');
  });
  const holder = () => page.evaluate(() => document.activeElement.id);
  const visited = [];
  await until("the way out", async () => {
    await type(page, "Tab");
    visited.push((await tree(game)).find((it) => it.isActive).name);
    return (await holder()) === "after";
  });
  assert.ok(["Menu", "Test", "Hint", "New game"].every((name) => visited.includes(name)), String(visited));
  await type(page, "Shift+Tab");
  assert.equal(await holder(), "akna");
  await focusComesTo(game, "Board, 9 rows, 9 columns");
  await type(page, "Shift+Tab");
  assert.equal(await holder(), "before");
});

test("on a Mac a click with Ctrl flags, a pinch zooms and two fingers do not", async (t) => {
  const game = await openGame(t, browser, "");
  const { page } = game;
  await page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  await game.visit("?size=9&mines=10&seed=14");
  const middleOf = await game.findBoard(9);
  await page.keyboard.down("Control");
  await page.mouse.click(middleOf(2, 2).x, middleOf(2, 2).y);
  await page.keyboard.up("Control");
  await game.says("flag, row 2, column 2");

  const scroll = async (ctrlKey) => {
    await page.evaluate(async (ctrlKey) => {
      await new Promise((resolve) => setTimeout(resolve, 300));
      const event = () => new WheelEvent("wheel", { deltaY: -20, wheelDeltaY: 24, ctrlKey, cancelable: true });
      for (let step = 0; step < 4; step++) document.getElementById("akna").dispatchEvent(event());
    }, ctrlKey);
    await type(page, "Shift");
  };
  const flagged = async (row, column) => {
    const before = await page.textContent("[aria-live]");
    await page.mouse.click(middleOf(row, column).x, middleOf(row, column).y, { button: "right" });
    return until("a flag", async () => (await page.textContent("[aria-live]")) !== before && page.textContent("[aria-live]"));
  };
  await scroll(false);
  assert.equal(await flagged(2, 6), "flag, row 2, column 6");
  await scroll(true);
  // The cells are now more than twice as large, round the last click.
  assert.equal(await flagged(2, 2), "flag, row 2, column 4");
});

test("the digits of a French and a Czech keyboard start the levels", async (t) => {
  const game = await openGame(t, browser, "?size=6&mines=8&seed=1");
  for (const [code, key, left] of [["Digit1", "&", 71], ["Digit2", "é", 216], ["Digit3", "š", 381]]) {
    for (const type of ["keyDown", "keyUp"]) await game.input.send("Input.dispatchKeyEvent", { type, code, key });
    await game.expectTitle(`Akna · ${left} left · turn 1`);
  }
});

test("clicks hit their cells where the pixel ratio is misstated and textures are small", async (t) => {
  // An emulated ratio leaves the canvas's size in device pixels as it is, as Firefox's disguise does.
  const game = await openGame(t, browser, "", { deviceScaleFactor: 2 });
  const { page } = game;
  await page.addInitScript(() => {
    const get = WebGL2RenderingContext.prototype.getParameter;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : get.call(this, name);
    };
  });
  await game.visit("?size=9&mines=10&seed=14");
  const { x, y } = (await game.findBoard(9))(8, 7);
  await page.mouse.click(x, y, { button: "right" });
  await game.says("flag, row 8, column 7");

  await page.setViewportSize({ width: 2400, height: 400 });
  await until("the widest canvas", () => page.evaluate(() => document.getElementById("akna").width === 2048));
  await type(page, "Space", "Space");
  await game.expectTitle("Akna · 62 left · turn 2");
  assert.ok(await page.isHidden("#cover"));
});

test("a lost graphics context is told of, and a reload goes on with the game", async (t) => {
  const game = await openGame(t, browser, "?size=9&mines=10&seed=14");
  await type(game.page, "Space");
  await game.expectTitle("Akna · 62 left · turn 2");
  await game.page.evaluate(() => document.getElementById("akna").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await game.page.getByText("The graphics have stopped").waitFor();
  await game.visit();
  await game.expectTitle("Akna · 62 left · turn 2");
  game.errors = [];
});
