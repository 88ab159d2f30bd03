// The browser's Back. The history holds an entry for each level that is open in the game, so Back
// closes a level, and leaves the site only from the bare board.

import * as events from "./events.js";

/** A browser may drop a jump without a word, so it is waited for only this long. */
const JUMP_MILLIS = 1000;
/** A hash that is no longer than this is no challenge, not even one that was cut short. */
const LONGEST_ANCHOR = 5;

/** The page numbers its entries from 0, in `history.state`. This is the current one. */
let entry = 0;
/** The entry of the bare board. Those before it stand for nothing, after a reload or Forward. */
let boardEntry = 0;
/** The last entry that is known to be the page's own. */
let lastEntry = 0;
let depth = 0;
/** A jump of the page's own that is under way. @type {{ to: number, timer: ReturnType<typeof setTimeout> } | undefined} */
let jump;
/** The player has clicked or typed since the last move through the history. */
let hasGesture = false;
/** The address before a move through the history. */
let address = new URL(location.href);

export function watch() {
  entry = boardEntry = lastEntry = history.state?.entry ?? 0;
  history.replaceState({ entry }, "");
  addEventListener("popstate", follow);
  // Another site's entries may then replace those ahead.
  addEventListener("pagehide", () => (lastEntry = entry));
  addEventListener("pointerup", () => (hasGesture = true), true);
  addEventListener("keydown", ({ key }) => (hasGesture ||= key !== "Escape"), true);
}

/** @param {number} levels */
export function setDepth(levels) {
  if (levels === depth) return;
  depth = levels;
  matchTheDepth();
}

/**
 * Changes the address of this entry, and of each other when it is reached.
 * @param {URL} url
 */
export function replaceAddress(url) {
  address = url;
  history.replaceState({ entry }, "", url);
}

function follow() {
  const before = entry;
  const ownTarget = jump?.to;
  clearTimeout(jump?.timer);
  [jump, hasGesture] = [undefined, false];

  // A link that differs only behind its # does not load the page again.
  const hash = history.state ? address.hash : location.hash;
  if (!history.state && hash.length > LONGEST_ANCHOR) events.send({ kind: "pasted", text: hash });
  if (history.state) entry = history.state.entry;
  // A new hash has made an entry. The same hash again has only replaced one.
  else if (location.hash !== address.hash) lastEntry = ++entry;
  lastEntry = Math.max(lastEntry, entry);
  replaceAddress(Object.assign(new URL(location.href), { search: address.search, hash }));

  if (entry === ownTarget) matchTheDepth();
  else if (entry < before) goBack(Math.max(1, Math.min(before, ownTarget ?? before) - entry));
  else {
    // Forward opens nothing again.
    boardEntry += entry - before;
    matchTheDepth();
  }
}

/** @param {number} steps */
function goBack(steps) {
  const closed = Math.min(steps, depth);
  depth -= closed;
  for (let level = 0; level < closed; level++) events.send({ kind: "back" });
  boardEntry = Math.min(boardEntry, entry);
  // With nothing left to close, the player wants to leave.
  if (steps > closed) history.back();
  else matchTheDepth();
}

function matchTheDepth() {
  if (jump) return;
  const wanted = boardEntry + depth;
  if (wanted < entry) jumpTo(wanted);
  // Chrome's Back skips the whole site once it has added an entry without a new gesture.
  else if (wanted > entry && lastEntry > entry && !hasGesture) jumpTo(Math.min(wanted, lastEntry));
  else addEntriesUpTo(wanted);
}

/** @param {number} to */
function jumpTo(to) {
  jump = { to, timer: setTimeout(() => (jump = undefined), JUMP_MILLIS) };
  history.go(to - entry);
}

/** @param {number} wanted */
function addEntriesUpTo(wanted) {
  for (let next = entry + 1; next <= wanted; next++) {
    try {
      history.pushState({ entry: next }, "");
    } catch {
      // Browsers limit how often the history changes. Safari and Firefox throw, and Chrome ignores it.
    }
    if (history.state?.entry !== next) return;
    entry = lastEntry = next;
  }
}
