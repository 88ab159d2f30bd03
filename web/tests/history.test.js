// The page's history entries, with a stand-in for the game that closes a level at each Back.
/* global stack */

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, until } from "./game.js";
import { openSite } from "./site.js";

const browser = await launch();
after(() => browser.close());

/** A tab that has come to the site from a blank page. */
async function openTab(t, query) {
  const site = await openSite(t, browser);
  await site.context.addInitScript(() => {
    globalThis.stack = { depth: 0, backs: 0, closes: true };
    addEventListener("keydown", ({ key }) => {
      if (!/^\d$/.test(key) && key !== "Escape") return;
      aknaPage.setBackDepth((stack.depth = Number(key) || 0));
    });
    setInterval(() => {
      for (const { kind } of globalThis.heard?.splice(0) ?? []) {
        if (kind !== "back") continue;
        stack.backs++;
        if (stack.closes) stack.depth--;
      }
      globalThis.aknaPage?.setBackDepth(stack.depth);
    }, 20);
    globalThis.entriesAdded = 0;
    const push = history.pushState;
    history.pushState = (...all) => (globalThis.entriesAdded++, push.apply(history, all));
  });
  const page = await site.play(query);
  t.after(() => assert.deepEqual(site.errors, []));
  const state = () => page.evaluate(() => `depth ${stack.depth}, entry ${history.state?.entry}`);
  return {
    site,
    page,
    go: (steps) => page.evaluate((steps) => history.go(steps), steps),
    comesTo: (depth, entry) => until(`depth ${depth}, entry ${entry}`, async () => (await state()) === `depth ${depth}, entry ${entry}`),
    leavesByOneBack: async () => {
      await page.evaluate(() => void setTimeout(() => history.back()));
      await until("the page before the site", () => page.url() === "about:blank");
    },
  };
}

test("each Back closes one level and adds no entry, and the one after the last leaves", async (t) => {
  const { page, go, comesTo, leavesByOneBack } = await openTab(t);
  await page.keyboard.press("3");
  for (const depth of [2, 1, 0]) {
    await go(-1);
    await comesTo(depth, depth);
  }
  assert.deepEqual(await page.evaluate(() => [stack.backs, globalThis.entriesAdded]), [3, 3]);
  await leavesByOneBack();
});

test("Backs that come faster than the game's frames close a level each", async (t) => {
  const { page, go, comesTo } = await openTab(t);
  await page.keyboard.press("5");
  await page.evaluate(() => {
    addEventListener("popstate", () => history.back(), { once: true });
    history.back();
  });
  await comesTo(3, 3);
  await go(-2);
  await comesTo(1, 1);
  assert.equal(await page.evaluate(() => stack.backs), 4);
});

test("levels that the game closes itself lose their entries, and that is no Back", async (t) => {
  const { page, comesTo, leavesByOneBack } = await openTab(t);
  for (const key of ["2", "Escape", "1", "3", "2"]) await page.keyboard.press(key);
  await comesTo(2, 2);
  await page.keyboard.press("Escape");
  await comesTo(0, 0);
  assert.equal(await page.evaluate(() => stack.backs), 0);
  await leavesByOneBack();
});

test("a Back that closes nothing gets its entry again, and none is added without a gesture", async (t) => {
  const { page, go, comesTo } = await openTab(t);
  await page.keyboard.press("1");
  await page.evaluate(() => (stack.closes = false));
  await go(-1);
  await page.waitForFunction(() => stack.backs === 1);
  await comesTo(1, 1);
  assert.equal(await page.evaluate(() => globalThis.entriesAdded), 1);
});

test("an option that is forgotten on a page stays out of the address after Back", async (t) => {
  const { page, go, comesTo } = await openTab(t, "?lang=hu&theme=dark");
  await page.keyboard.press("1");
  await page.evaluate(() => aknaPage.forgetOption("theme"));
  await go(-1);
  await comesTo(0, 0);
  assert.equal(new URL(page.url()).search, "?lang=hu");
});

test("after a reload with levels open, one Back leaves the bare board", async (t) => {
  const { page, go, comesTo, leavesByOneBack } = await openTab(t);
  await page.keyboard.press("2");
  await page.reload();
  await page.waitForSelector("#cover", { state: "hidden" });
  await page.keyboard.press("1");
  await comesTo(1, 3);
  await go(-1);
  await comesTo(0, 2);
  await leavesByOneBack();
});

test("Forward opens nothing, and one Back still leaves", async (t) => {
  const { page, go, comesTo, leavesByOneBack } = await openTab(t);
  await page.keyboard.press("1");
  await go(-1);
  await comesTo(0, 0);
  await go(1);
  await comesTo(0, 1);
  await leavesByOneBack();
});

test("a new hash is no Back", async (t) => {
  const { page, go, comesTo, leavesByOneBack } = await openTab(t);
  await page.keyboard.press("1");
  await page.evaluate(() => (location.hash = "here"));
  await comesTo(1, 2);
  await go(-1);
  await comesTo(0, 1);
  await leavesByOneBack();
});
