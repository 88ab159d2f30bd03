// Themes, sounds and fonts: plain files beside the page, listed in `assets/index.txt`.

import { download } from "./download.js";
import * as events from "./events.js";
import { keep } from "./offline.js";

const CHINESE_FONT = "fonts/chinese.otf";
const NAMES_FONT = "fonts/names.otf";
const INDEX = "index.txt";

/** @type {Map<string, Uint8Array>} */
const loaded = new Map();
/** @type {Set<string>} */
const underWay = new Set();

/** @param {string} path */
function urlOf(path) {
  return new URL(`assets/${path.split("/").map(encodeURIComponent).join("/")}`, location.href);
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
 * @param {boolean} inChinese
 */
export async function load(inChinese) {
  const lines = new TextDecoder().decode(await fetchAndKeep(INDEX)).split(/[\r\n]/);
  const listed = lines.map((line) => line.trim().replaceAll("\\", "/")).filter(Boolean);
  await Promise.all(listed.filter((path) => path !== NAMES_FONT && (inChinese || path !== CHINESE_FONT)).map(add));
  return [INDEX, ...listed].map(urlOf);
}

export function paths() {
  return [...loaded.keys()];
}

/** @param {string} path */
export function read(path) {
  return loaded.get(path);
}

/** @param {string} path */
export async function request(path) {
  if (underWay.has(path)) return;
  underWay.add(path);
  await add(path);
  underWay.delete(path);
  // The game answers "assets" by asking for what it still lacks, so a failure sends another.
  if (loaded.has(path)) events.send({ kind: "assets" });
  else if (path === CHINESE_FONT) events.send({ kind: "no-chinese" });
  if (!loaded.has(path)) addEventListener("online", () => request(path), { once: true });
}
