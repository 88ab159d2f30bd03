// What the real game keeps in the browser: backups, restores, and the data of earlier releases.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { drop, launch, openGame, storedRecords, type, until } from "./game.js";
import { storedRows } from "./site.js";

const browser = await launch();
after(() => browser.close());

const sample = (name) => new URL(`../../tests/samples/${name}`, import.meta.url);
const press = (page, name) => page.getByRole("button", { name, exact: true }).dispatchEvent("click");

async function openYourData(page) {
  await type(page, "b");
  await page.getByRole("radio", { name: "Your data" }).dispatchEvent("click");
}

async function downloadFrom(page, button) {
  const download = page.waitForEvent("download");
  await press(page, button);
  return (await download).path();
}

async function openWhatWasStoredBy(t, release) {
  const stored = JSON.parse(readFileSync(sample(`${release}/browser.json`), "utf8"));
  const game = await openGame(t, browser, "");
  const { page } = game;
  writeFileSync(join(game.folder, "blank.html"), '<link rel="icon" href="data:,">');
  await page.goto(`${game.url}blank.html`);
  await page.evaluate(async ({ localStorage: items, database }) => {
    localStorage.clear();
    indexedDB.deleteDatabase("akna");
    Object.entries(items).forEach(([key, value]) => localStorage.setItem(key, value));
    const request = indexedDB.open("akna", database.version);
    request.onupgradeneeded = () => {
      for (const name of ["records", "replays"]) {
        const store = request.result.createObjectStore(name, { keyPath: "id" });
        database[name].forEach((row) => store.put(row));
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, stored);

  await game.visit();
  return game;
}

/** In Progress, to its second tab, and past the other two, the kinds, the switch for flags and the plot's three choices. */
const TO_THE_BEST_TIME = ["Tab", "Tab", "Enter", ...Array(8).fill("Tab")];

test("a backup takes a record and its replay to another browser, once", async (t) => {
  const game = await openGame(t, browser, "?size=6&mines=0");
  await type(game.page, "Space");
  await game.expectTitle("Akna · won");
  const download = game.page.waitForEvent("download");
  // To the last tab, and on to its first button.
  await type(game.page, "b", "Tab", "Tab", "Tab", "Tab", "Enter", "Tab", "Enter");
  const backup = await download;
  assert.match(backup.suggestedFilename(), /^akna-\d{4}-\d\d-\d\d\.akna-backup$/);

  const other = await openGame(t, browser, "");
  for (const records of [1, 0]) {
    await drop(other.page, backup.suggestedFilename(), await backup.path());
    await other.says(`New records: ${records}.`);
  }
  await other.visit();
  assert.equal(await storedRecords(other.page), 1);
  await type(other.page, "b", ...TO_THE_BEST_TIME, "Enter");
  await other.expectTitle("Akna · won");
});

test("all that release 1 stored in the browser opens", async (t) => {
  const game = await openWhatWasStoredBy(t, "release-1");
  const { page } = game;
  await game.expectTitle("Akna · 26 left · turn 2");
  await type(page, "c", "ArrowDown", "Enter");
  await game.expectTitle("Akna · 28 left · turn 2");
  await type(page, "b", ...TO_THE_BEST_TIME, "Enter");
  await game.expectTitle("Akna · won");
  await type(page, "m");
  assert.match(await page.evaluate(() => localStorage.getItem("akna/files/settings.toml")), /muted = false/);
});

test("all that release 2 stored in the browser opens, and its records end up in one file", async (t) => {
  const game = await openWhatWasStoredBy(t, "release-2");
  const { page } = game;
  await game.expectTitle("Akna · 25 left · turn 2");
  const names = async () => [...new Set((await page.evaluate(storedRows)).map((row) => row.name))].sort().join();
  await until("the migration", async () => (await names()) === "coach.txt,learning.txt,records.txt");

  await game.visit();
  await openYourData(page);
  assert.deepEqual(readFileSync(await downloadFrom(page, "Export all as CSV")), readFileSync(sample("release-2/browser.csv")));
  const backup = await downloadFrom(page, "Back up everything");
  const packed = (...names) => execFileSync("tar", ["-xzOf", backup, "--wildcards", ...names], { encoding: "utf8" });
  assert.deepEqual(packed("records.txt").match(/[a-z]+/g), ["needless", "mistake", "mistake"]);
  assert.equal(packed("learning.txt").match(/mistake/g).length, 3);
  assert.equal(packed("replays/*").match(/akna-game/g).length, 4);
  assert.match(packed("settings.toml", "seen-boards.txt"), /muted = true/);
});

test("after the site's data is cleared under an open tab, a restore brings it all back", async (t) => {
  const game = await openGame(t, browser, "");
  const { page } = game;
  await drop(page, "old.akna-backup", sample("release-2/home.akna-backup"));
  await game.says("New records: 4. Unfinished games: 2.");
  await openYourData(page);
  const backup = await downloadFrom(page, "Back up everything");
  const everything = () =>
    page.evaluate(() => ["records.txt", "learning.txt", "seen-boards.txt", "settings.toml"].map((name) => new TextDecoder().decode(aknaPage.read(name))));
  const before = await everything();
  assert.ok(before.every(Boolean));

  await game.input.send("Storage.clearDataForOrigin", { origin: new URL(game.url).origin, storageTypes: "all" });
  await drop(page, "new.akna-backup", backup);
  await until("the restore", async () => (await page.evaluate(storedRows, "replays")).length === 4);
  await game.visit();
  assert.deepEqual(await everything(), before);
});

test("a backup has what another tab has stored unheard", async (t) => {
  const game = await openGame(t, browser, "");
  const other = await game.page.context().newPage();
  await other.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await other.goto(`${game.url}?size=6&mines=0`);
  await other.waitForSelector("#cover", { state: "hidden" });
  await type(other, "Space");
  await until("the record", () => storedRecords(other));
  await other.close();

  await openYourData(game.page);
  assert.equal(await storedRecords(game.page), 0);
  const packed = execFileSync("tar", ["-tzf", await downloadFrom(game.page, "Back up everything")], { encoding: "utf8" });
  assert.match(packed, /records\.txt\n[^]*replays\//);
});

test("a restore that the database refuses does not claim to have worked", async (t) => {
  const game = await openGame(t, browser, "");
  await game.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await drop(game.page, "old.akna-backup", sample("release-2/home.akna-backup"));
  await game.says("is not restored in full");
});

test("unprotected data gets the offer of a backup, and Progress follows the browser's answer", async (t) => {
  const game = await openGame(t, browser, "?size=6&mines=0");
  const { page } = game;
  for (let win = 0; win < 3; win++) {
    if (win > 0) await game.visit("?size=6&mines=0");
    await type(page, "Space");
    await game.expectTitle("Akna · won");
  }
  await game.says("This browser may delete");
  await downloadFrom(page, "Back up");

  await openYourData(page);
  await page.getByText("Not protected:").waitFor({ state: "attached" });
  await page.evaluate(() => (StorageManager.prototype.persist = StorageManager.prototype.persisted = async () => true));
  await press(page, "Keep my data");
  await page.getByText(/^Protected:/).waitFor({ state: "attached" });
});
