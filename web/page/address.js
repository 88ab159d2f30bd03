// The page's address: the board options in it, and links to share.

/** Keys and values in turn. */
export function query() {
  return [...new URLSearchParams(location.search)].flat();
}

/** @param {string} code */
export function link(code) {
  return new URL(`?${new URLSearchParams({ code })}`, location.href).href;
}

/** Drops the board options, so that a reload goes on with the game instead of dealing it again. */
export function forgetQuery() {
  const url = new URL(location.href);
  const kept = [...url.searchParams].filter(([key]) => key === "lang" || key === "theme");
  url.search = String(new URLSearchParams(kept));
  history.replaceState(null, "", url);
}
