// Files that take a while to read, for a game that cannot wait: it asks again when it is woken.

import { wakeTheGame } from "./events.js";

/**
 * A failure is a sentence for the player.
 * @typedef {{ bytes?: Uint8Array, failure?: string }} Fetch
 * @typedef {() => Promise<Uint8Array>} Reader
 */

/** Those under way, and those that the game has not taken yet. @type {Map<unknown, Fetch>} */
const fetches = new Map();

/**
 * @param {unknown} key
 * @param {Reader} read
 */
export function begin(key, read) {
  const fetch = fetches.get(key) ?? {};
  if (!fetches.has(key)) {
    fetches.set(key, fetch);
    read().then((bytes) => (fetch.bytes = bytes), (failure) => (fetch.failure = String(failure))).finally(wakeTheGame);
  }
  return fetch;
}

/**
 * Gives `undefined` until the file is read, and throws its failure.
 * @param {unknown} key
 * @param {Reader} read
 */
export function take(key, read) {
  const { bytes, failure } = begin(key, read);
  if (bytes || failure) forget(key);
  if (failure) throw failure;
  return bytes;
}

/** @param {unknown} key */
export function forget(key) {
  fetches.delete(key);
}
