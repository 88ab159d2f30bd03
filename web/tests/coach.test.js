// The coach in the page: replays come from the database and from a folder, and neither at once.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { button, launch, openGame, press, shows, storedRecords, type } from "./game.js";

const browser = await launch();
after(() => browser.close());

const TALL = { viewport: { width: 700, height: 1000 } };

function folderOfReplays(t) {
  const root = mkdtempSync(join(tmpdir(), "akna-"));
  t.after(() => rmSync(root, { recursive: true }));
  const folder = join(root, "Videos");
  mkdirSync(join(folder, "May"), { recursive: true });
  // More than a browser lists of a folder at once.
  for (let copy = 0; copy < 120; copy++) cpSync(new URL("../../tests/samples/game.avf", import.meta.url), join(folder, `May/${copy}.AVF`));
  writeFileSync(join(folder, "cut.evf"), "x");
  writeFileSync(join(folder, "._cut.evf"), "x");
  writeFileSync(join(folder, "notes.txt"), "x");
  return folder;
}

async function expectTheFolder(page) {
  for (const words of ["120 of 120 games won", "1 file was left out", "Videos/cut.evf: "]) await shows(page, words);
  assert.equal(await storedRecords(page), 0);
}

test("a dropped folder is read to any depth, and its bad file is named", async (t) => {
  const { page, input } = await openGame(t, browser, "", TALL);
  const data = { items: [], files: [folderOfReplays(t)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await input.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await expectTheFolder(page);
});

test("a folder can be chosen, too", async (t) => {
  const { page } = await openGame(t, browser, "", TALL);
  await type(page, "b");
  const chooser = page.waitForEvent("filechooser");
  await press(page, button(page, "Choose a folder"));
  await (await chooser).setFiles(folderOfReplays(t));
  await expectTheFolder(page);
});

test("a game's account is worked out from the database, and kept there", async (t) => {
  const game = await openGame(t, browser, "?size=6&mines=0", TALL);
  await type(game.page, "Space");
  await game.page.waitForFunction(() => aknaPage.size("coach.txt") && !aknaPage.isBusy());
  await game.visit();
  await type(game.page, "b");
  await shows(game.page, "It takes 5 more games");
  assert.match(await game.page.evaluate(() => new TextDecoder().decode(aknaPage.read("coach.txt"))), /^\n1,game,\d+,\d+,won,[^;]*;$/);
});
