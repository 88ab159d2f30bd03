// The connection to IndexedDB. A browser may close it at any time, as iOS does for a tab in the
// background, so each piece of work that fails gets a second try on a new one.

/** @typedef {"records" | "replays"} Store */

export const VERSION = 1;
const PATIENCE_MILLIS = 15_000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * Does `work` in one transaction, and gives its request's result once that is committed.
 * @template T
 * @param {Store} store
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
export function transact(store, mode, work) {
  const attempt = async () => {
    const used = (connection ??= connect());
    try {
      const transaction = (await used).transaction(store, mode, { durability: "strict" });
      const request = work(transaction.objectStore(store));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return request.result;
    } catch (error) {
      if (connection === used) connection = undefined;
      used.then((database) => database.close(), () => {});
      throw error;
    }
  };
  // A database that has hung once is not waited for twice.
  return attempt().catch((error) => (error?.name === "TimeoutError" ? Promise.reject(error) : attempt()));
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new DOMException("", "TimeoutError")), PATIENCE_MILLIS);
    const request = indexedDB.open("akna", VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("records", { keyPath: "id" });
      request.result.createObjectStore("replays", { keyPath: "id" });
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // A later release in another tab must not have to wait for this one.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}
