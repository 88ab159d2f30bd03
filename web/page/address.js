// The page's address: the board options in it, and links to share.

import { replaceAddress } from "./back.js";

/** Keys and values in turn. */
export function query() {
  return [...new URLSearchParams(location.search)].flat();
}

/** Where the page is served, without what this visit has asked of it. */
export function site() {
  return location.origin + location.pathname;
}

export function forgetHash() {
  replaceAddress(Object.assign(new URL(location.href), { hash: "" }));
}

/** @param {string} code */
export function link(code) {
  return new URL(`?${new URLSearchParams({ code })}`, location.href).href;
}

/** Drops the board options, so that a reload goes on with the game instead of dealing it again. */
export function forgetQuery() {
  keepOnly((key) => key === "lang" || key === "theme");
}

/**
 * Drops an option that the player has overruled.
 * @param {string} overruled
 */
export function forgetOption(overruled) {
  keepOnly((key) => key !== overruled);
}

/** @param {(key: string) => boolean} isKept */
function keepOnly(isKept) {
  const url = new URL(location.href);
  url.search = String(new URLSearchParams([...url.searchParams].filter(([key]) => isKept(key))));
  replaceAddress(url);
}
