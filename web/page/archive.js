// Records and replays: those in the database, and those that are waiting for it.

import { transact, VERSION } from "./database.js";
import * as events from "./events.js";
import { add, adopt, orNothing, settleAll, waiting } from "./waiting.js";

/** @typedef {import("./waiting.js").Entry} Entry */

const MOST_LOOSE_RECORDS = 256;
const HOUR = 3_600_000;

/** All records by id, since the game reads them without waiting. @type {Map<string, Entry>} */
const records = new Map();
/** @type {BroadcastChannel | undefined} */
let otherTabs;

/** Never fails: without a database, entries go on waiting. */
export async function open() {
  try {
    otherTabs = new BroadcastChannel(`akna/records-${VERSION}`);
    otherTabs.addEventListener("message", ({ data }) => records.set(data.id, data));
  } catch {
    // Firefox refuses it where it refuses storage, and then there is nothing to share.
  }
  // These first: another tab may move one to the database at any moment, but never back.
  adopt();
  waiting.records.forEach((entry) => records.set(entry.id, entry));
  try {
    /** @type {Entry[]} */
    const stored = await transact("records", "readonly", (rows) => rows.getAll());
    stored.forEach((entry) => records.set(entry.id, entry));
    if (stored.length > MOST_LOOSE_RECORDS && waiting.records.size === 0) mergeOldRecords().catch(() => {});
    settleAll();
  } catch {
    // Where all storage is blocked, the game's own notice says so.
    if (orNothing(() => localStorage)) events.notice("archiveBlocked");
  }
}

/** @param {string} name */
export function readRecords(name) {
  const entries = [...records.values()].filter((entry) => entry.name === name);
  entries.sort((one, other) => (one.id < other.id ? -1 : 1));
  return entries.length > 0 ? entries.map((entry) => entry.text).join("") : undefined;
}

let added = 0;
const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @param {string} name
 * @param {string} text
 */
export function addRecord(name, text) {
  // Not before there is something to keep, since Firefox asks the player.
  if (added === 0) navigator.storage?.persist?.().catch(() => {});
  const entry = { id: `${sortable(Date.now())}-${sortable(added++)}-${tab}`, name, text };
  add("records", entry);
  records.set(entry.id, entry);
  otherTabs?.postMessage(entry);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function addReplay(name, text) {
  add("replays", { id: name, name, text });
}

/** @param {string} name */
export async function readReplay(name) {
  /** @type {Entry | undefined} */
  const entry = waiting.replays.get(name) ?? (await transact("replays", "readonly", (rows) => rows.get(name)));
  return entry?.text;
}

/** By their names. Without a database it gives those that wait, so that a backup can save them. */
export async function readAllReplays() {
  const unsettled = [...waiting.replays.values()];
  /** @type {Entry[]} */
  const stored = await transact("replays", "readonly", (rows) => rows.getAll()).catch(() => {
    events.notice("archiveBlocked");
    return [];
  });
  return new Map([...stored, ...unsettled].map((entry) => [entry.name, entry.text]));
}

/**
 * One long row loads far faster than many short ones. Recent records stay loose, since another tab
 * may yet store one of them a second time.
 */
function mergeOldRecords() {
  const old = IDBKeyRange.upperBound(sortable(Date.now() - HOUR));
  return transact("records", "readwrite", (rows) => {
    const request = rows.getAll(old);
    request.onsuccess = () => {
      /** @type {Map<string, Entry>} */
      const files = new Map();
      for (const entry of request.result) {
        const file = files.get(entry.name);
        if (file) file.text += entry.text;
        else files.set(entry.name, entry);
      }
      rows.delete(old);
      files.forEach((file) => rows.put(file));
    };
    return request;
  });
}

/** @param {number} number */
function sortable(number) {
  return number.toString(36).padStart(9, "0");
}
