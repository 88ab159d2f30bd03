// The browser's Back, in the built game.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, openGame, type, until } from "./game.js";

const browser = await launch();
after(() => browser.close());

const screenOf = (page) => page.locator("#outline > :first-child").getAttribute("aria-label");
const entryOf = (page) => page.evaluate(() => history.state.entry);

/** Gives the name of the board's screen, which help has covered. */
async function openHelp(page) {
  const board = await screenOf(page);
  await type(page, "F1");
  await until("help", async () => (await screenOf(page)) !== board && (await entryOf(page)) > 0);
  return board;
}

test("Back closes a page and stays on the site, and the next Back leaves", async (t) => {
  const { page, url } = await openGame(t, browser, "?size=6&mines=8&seed=1&lang=en");
  const board = await openHelp(page);
  await page.goBack();
  await until("the board", async () => (await screenOf(page)) === board);
  assert.equal(page.url(), `${url}?lang=en`);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("after Esc has closed a page, one Back leaves", async (t) => {
  const { page } = await openGame(t, browser, "?size=6&mines=8&seed=1");
  const board = await openHelp(page);
  await type(page, "Escape");
  await until("the board", async () => (await screenOf(page)) === board && (await entryOf(page)) === 0);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});
