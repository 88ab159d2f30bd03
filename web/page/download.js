// Fetches one file whole.

/**
 * Always asks the host whether the file has changed, so that a swapped sprite shows on a reload.
 * @param {URL} url
 * @param {(bytes: number) => void} [onProgress] Gets the bytes so far, after decompression.
 */
export async function download(url, onProgress) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${url.pathname}: ${response.status}`);
  const reader = response.body.getReader();
  const parts = [];
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    length += part.value.length;
    onProgress?.(length);
  }
  const bytes = new Uint8Array(length);
  parts.reduce((start, part) => (bytes.set(part, start), start + part.length), 0);
  return bytes;
}
