// The real game on emulated touch screens. It needs dist/.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { PHONE, TABLET, launch, openGame, type, until } from "./game.js";

const browser = await launch();
after(() => browser.close());

const ACCENT = "43,102,204";
/** Longer than a double tap takes. */
const PAUSE = 700;

async function tap({ page }, { x, y }) {
  await page.touchscreen.tap(x, y);
  await sleep(PAUSE);
}

const storedView = ({ page }) => page.evaluate(() => localStorage.getItem("akna/files/view.toml") ?? "");

test("on a phone a long press flags and opens nothing, and a tap opens", async (t) => {
  const game = await openGame(t, browser, "?size=6&mines=8&seed=1", PHONE);
  const middleOf = await game.findBoard(6);
  const [hidden] = await game.pixels([middleOf(1, 1)]);
  const flag = { ...middleOf(1, 1), y: middleOf(1, 1).y - 6 };

  await game.touch("touchStart", flag);
  await until("a red flag", async () => {
    const [red, green] = (await game.pixels([flag]))[0].split(",").map(Number);
    return red > 170 && green < 110;
  });
  await game.touch("touchEnd");
  await Promise.all([game.touch("touchStart", middleOf(3, 3)), game.touch("touchEnd")]);
  await until("the second turn", async () => (await game.page.title()).endsWith("turn 2"));
  assert.notEqual((await game.pixels([flag]))[0], hidden);
});

for (const [name, device, custom] of [["a phone", PHONE, { x: 270, y: 380 }], ["an iPad", TABLET, { x: 700, y: 320 }]]) {
  test(`on ${name} a custom size is typed by touch, with a numeric keyboard`, async (t) => {
    const game = await openGame(t, browser, "", device);
    const { page } = game;
    await page.evaluate(() => {
      const offer = aknaPage.offerKeyboard;
      aknaPage.offerKeyboard = (json) => ((globalThis.fields = JSON.parse(json)), offer(json));
    });
    await tap(game, { x: 80, y: device === PHONE ? 68 : 28 });
    await tap(game, custom);
    const fields = () => page.evaluate(() => globalThis.fields ?? []);
    await until("the fields", async () => (await fields()).length === 3);
    for (const [index, digits] of ["12", "7", "15"].entries()) {
      const [left, top, width, height] = (await fields())[index].place;
      await tap(game, { x: left + width / 2, y: top + height / 2 });
      assert.equal(await page.getAttribute("input:focus", "inputmode"), "numeric");
      // As a screen's keyboard does, without key events.
      await page.keyboard.insertText(digits);
      await until("the digits, without another touch", async () => (await fields())[index].digits === digits);
    }
    const { width, height } = page.viewportSize();
    const column = await game.pixels(Array.from({ length: height }, (_, y) => ({ x: width / 2 - 60, y })));
    await tap(game, { x: width / 2, y: column.lastIndexOf(ACCENT) - 15 });
    await game.expectTitle("Akna · 69 left · turn 1");
    assert.equal(await page.evaluate(() => document.activeElement.id), "akna");
  });
}

test("on a laptop with a touch screen, a field is tapped and the rest is typed", async (t) => {
  const game = await openGame(t, browser, "", { viewport: TABLET.viewport, hasTouch: true });
  await tap(game, { x: 80, y: 28 });
  await tap(game, { x: 700, y: 320 });
  await tap(game, { x: 228, y: 152 });
  assert.equal(await game.page.getAttribute("input:focus", "name"), "Columns");
  await type(game.page, "1", "2", "Tab", "7", "Tab", "1", "5", "Enter");
  await game.expectTitle("Akna · 69 left · turn 1");
});

test("Flag is there before the first touch, and it and the zoom survive a reload", async (t) => {
  const game = await openGame(t, browser, "?size=9&mines=10&seed=1", PHONE);
  await tap(game, { x: 215, y: 610 });
  await game.touch("touchStart", { x: 150, y: 250, id: 0 }, { x: 210, y: 250, id: 1 });
  await game.touch("touchMove", { x: 120, y: 250, id: 0 }, { x: 240, y: 250, id: 1 });
  await game.touch("touchEnd");
  await until("the stored view", async () => /flagging = true[^]*zoom/.test(await storedView(game)));
  const board = () => game.page.screenshot({ clip: { x: 0, y: 100, width: 360, height: 250 } });
  const zoomed = await board();
  await game.visit();
  assert.ok(zoomed.equals(await board()), "the view is the same");
  await tap(game, { x: 180, y: 200 });
  assert.ok(!zoomed.equals(await board()), "there is a flag");
  assert.equal(await game.page.title(), "Akna · 71 left · turn 1");
});

test("a touch is as long as its events say, however late the game hears of them", async (t) => {
  const game = await openGame(t, browser, "?size=6&mines=8&seed=1", PHONE);
  const middleOf = await game.findBoard(6);
  const touch = (seconds, cell) => {
    const now = Date.now() / 1000;
    const send = (type, touchPoints, timestamp) => game.input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    return Promise.all([send("touchStart", [middleOf(...cell)], now - seconds), send("touchEnd", [], now)]);
  };
  await touch(0.9, [1, 1]);
  await type(game.page, "Shift");
  assert.equal(await game.page.title(), "Akna · 28 left · turn 1");
  await touch(0.05, [3, 3]);
  await until("the second turn", async () => (await game.page.title()).endsWith("turn 2"));
});

test("a pen flags by a long press, by its side button and with Flag on, and opens by a tap", async (t) => {
  const game = await openGame(t, browser, "?size=9&mines=10&seed=14", PHONE);
  const middleOf = await game.findBoard(9);
  const pen = (type, place, button) =>
    game.input.send("Input.dispatchMouseEvent", { type, ...place, button, clickCount: 1, pointerType: "pen" });
  const press = async (place, { button = "left", whileDown = async () => {} } = {}) => {
    await pen("mouseMoved", place, "none");
    await Promise.all([pen("mousePressed", place, button), whileDown().then(() => pen("mouseReleased", place, button))]);
    await sleep(PAUSE);
  };
  const flagSwitch = { x: 215, y: 610 };
  const openSwitch = { x: 145, y: 610 };

  await press(middleOf(2, 2), { whileDown: () => game.says("flag, row 2, column 2") });
  await press(middleOf(2, 4), { button: "right" });
  await game.says("flag, row 2, column 4");
  await press(flagSwitch);
  await press(middleOf(2, 6));
  await game.says("flag, row 2, column 6");
  assert.equal(await game.page.title(), "Akna · 71 left · turn 1");
  await press(openSwitch);
  await press(middleOf(5, 5));
  await until("the second turn", async () => (await game.page.title()).endsWith("turn 2"));
});
