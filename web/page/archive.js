// Records and replays, in IndexedDB. Its writes take a while and die with the tab, so each entry
// waits in localStorage until the database has it. Every entry has an id of its own: two tabs
// cannot overwrite each other, and storing one twice does no harm.

import * as events from "./events.js";

/** @typedef {{ id: string, name: string, text: string }} Entry */
/** @typedef {"records" | "replays"} Store */

const VERSION = 1;
const WAITING = `akna/waiting-${VERSION}/`;
const MOST_LOOSE_RECORDS = 256;
const HOUR = 3_600_000;
const PATIENCE_MILLIS = 15_000;

/** @type {IDBDatabase | undefined} */
let database;
/** All records by id, since the game reads them without waiting. @type {Map<string, Entry>} */
const records = new Map();
const otherTabs = new BroadcastChannel(`akna/records-${VERSION}`);
otherTabs.addEventListener("message", ({ data }) => records.set(data.id, data));

/** Never fails: without a database, records go on waiting in localStorage. */
export async function open() {
  // These first: another tab may move one to the database at any moment, but never back.
  const waiting = { records: waitingFor("records"), replays: waitingFor("replays") };
  waiting.records.forEach((entry) => records.set(entry.id, entry));
  try {
    database = await connect();
    /** @type {Entry[]} */
    const stored = await result(database.transaction("records").objectStore("records").getAll());
    stored.forEach((entry) => records.set(entry.id, entry));
    waiting.records.forEach((entry) => settle("records", entry));
    waiting.replays.forEach((entry) => settle("replays", entry));
    if (stored.length > MOST_LOOSE_RECORDS && waiting.records.length === 0) mergeOldRecords(database);
  } catch {
    events.notice("archiveBlocked");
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
  const entry = { id: `${sortable(Date.now())}-${sortable(added++)}-${tab}`, name, text };
  add("records", entry);
  records.set(entry.id, entry);
  otherTabs.postMessage(entry);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function addReplay(name, text) {
  // Waiting for ever, replays would take the room that records and the saved game need.
  if (!database) throw new Error("no database");
  add("replays", { id: name, name, text });
}

/** @param {string} name */
export async function readReplay(name) {
  const store = database?.transaction("replays").objectStore("replays");
  /** @type {Entry | undefined} */
  const entry = store && (await result(store.get(name)));
  return entry?.text;
}

/** By their names. */
export async function readAllReplays() {
  const store = database?.transaction("replays").objectStore("replays");
  /** @type {Entry[]} */
  const stored = store ? await result(store.getAll()) : [];
  return new Map(stored.map((entry) => [entry.name, entry.text]));
}

/**
 * @param {Store} store
 * @param {Entry} entry
 */
function add(store, entry) {
  try {
    localStorage.setItem(waitingKey(store, entry.id), JSON.stringify(entry));
  } catch (error) {
    if (!database) throw error;
  }
  void settle(store, entry);
}

/**
 * Moves an entry from localStorage to the database.
 * @param {Store} store
 * @param {Entry} entry
 */
async function settle(store, entry) {
  if (!database) return;
  try {
    const transaction = database.transaction(store, "readwrite", { durability: "strict" });
    transaction.objectStore(store).put(entry);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
  } catch {
    events.notice("archiveFailed");
    // A record is small enough to wait for the next visit.
    if (store === "records") return;
  }
  try {
    localStorage.removeItem(waitingKey(store, entry.id));
  } catch {
    // It is blocked, so the entry never waited there.
  }
}

/**
 * One long row loads far faster than many short ones. Recent records stay loose, since another tab
 * may yet store one of them a second time.
 * @param {IDBDatabase} database
 */
function mergeOldRecords(database) {
  const old = IDBKeyRange.upperBound(sortable(Date.now() - HOUR));
  const store = database.transaction("records", "readwrite").objectStore("records");
  const request = store.getAll(old);
  request.onsuccess = () => {
    /** @type {Map<string, Entry>} */
    const files = new Map();
    for (const entry of request.result) {
      const file = files.get(entry.name);
      if (file) file.text += entry.text;
      else files.set(entry.name, entry);
    }
    store.delete(old);
    files.forEach((file) => store.put(file));
  };
}

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const request = indexedDB.open("akna", VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("records", { keyPath: "id" });
    request.result.createObjectStore("replays", { keyPath: "id" });
  };
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MILLIS));
  const connection = await Promise.race([result(request), late]);
  // A later release in another tab must not have to wait for this one.
  connection.onversionchange = () => connection.close();
  return connection;
}

/**
 * @param {Store} store
 * @returns {Entry[]}
 */
function waitingFor(store) {
  /** What is damaged or blocked stays as it is. @template T @param {() => T[]} read */
  const orNothing = (read) => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  return orNothing(() => Object.entries(localStorage))
    .filter(([key]) => key.startsWith(waitingKey(store, "")))
    .flatMap(([, json]) => orNothing(() => [JSON.parse(json)]))
    .filter((entry) => typeof entry?.id === "string");
}

/**
 * @param {Store} store
 * @param {string} id
 */
function waitingKey(store, id) {
  return `${WAITING}${store}/${id}`;
}

/** @param {number} number */
function sortable(number) {
  return number.toString(36).padStart(9, "0");
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
