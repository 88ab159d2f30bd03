// Themes, sounds, fonts and texts: plain files beside the page, listed in `assets/index.txt`.

import { download } from "./download.js";
import * as events from "./events.js";
import { keep } from "./offline.js";

const CHINESE_FONT = "fonts/chinese.otf";
const NAMES_FONT = "fonts/names.otf";
const INDEX = "index.txt";

/** @type {string[]} */
let listed = [];
/** @type {Map<string, Uint8Array>} */
const loaded = new Map();
/** @type {Set<string>} */
const underWay = new Set();

/** @param {string} path */
function urlOf(path) {
  return new URL(`assets/${path.split("/").map(encodeURIComponent).join("/")}`, location.href);
}

/**
 * The one language that needs the file, if it is not for all.
 * @param {string} path
 */
function languageOf(path) {
  return path === CHINESE_FONT ? "zh" : path.match(/^languages\/(\w+)\//)?.[1];
}

/** @param {string} path */
async function fetchAndKeep(path) {
  const bytes = await download(urlOf(path));
  keep(urlOf(path), bytes);
  return bytes;
}

/**
 * A missing file only gets a notice, since the game has a stand-in for each.
 * @param {string} path
 */
async function add(path) {
  try {
    loaded.set(path, await fetchAndKeep(path));
  } catch (error) {
    // No notice can be read without the font.
    if (path === "fonts/text.otf") throw error;
    // The game asks for this one again, and then says in English that it is missing.
    if (path !== CHINESE_FONT) events.notice("assetMissing", `assets/${path}`);
  }
}

/**
 * Returns the addresses of all assets, loaded or not.
 * @param {string} language
 */
export async function load(language) {
  const lines = new TextDecoder().decode(await fetchAndKeep(INDEX)).split(/[\r\n]/);
  listed = lines.map((line) => line.trim().replaceAll("\\", "/")).filter(Boolean);
  await Promise.all(listed.filter((path) => path !== NAMES_FONT && (languageOf(path) ?? language) === language).map(add));
  return [INDEX, ...listed].map(urlOf);
}

/** With them in the offline copy, the language can be changed there too. */
export function keepOtherTexts() {
  return Promise.allSettled(listed.filter((path) => path.startsWith("languages/") && !loaded.has(path)).map(fetchAndKeep));
}

export function paths() {
  return [...loaded.keys()];
}

/** @param {string} path */
export function read(path) {
  return loaded.get(path);
}

/** @param {string[]} paths */
export async function request(...paths) {
  const lacking = paths.filter((path) => !loaded.has(path) && !underWay.has(path));
  for (const path of lacking) underWay.add(path);
  await Promise.all(lacking.map(add));
  for (const path of lacking) underWay.delete(path);
  const failed = lacking.filter((path) => !loaded.has(path));
  // The game answers "assets" by asking for what it still lacks, so failures alone must not send it.
  if (failed.length < lacking.length) events.send({ kind: "assets" });
  if (failed.includes(CHINESE_FONT)) events.send({ kind: "no-chinese" });
  if (failed.length > 0) addEventListener("online", () => request(...failed), { once: true });
}

/** @param {string} code */
export function requestLanguage(code) {
  return request(...listed.filter((path) => languageOf(path) === code));
}
