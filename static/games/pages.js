// The copies of game mode's pages that the service worker shows without a signal. Browsers allow them only over HTTPS.
const CACHE = "musterbook-games";
const isPossible = "serviceWorker" in navigator;

export async function startWorker(url) {
  if (!isPossible) return false;
  await navigator.serviceWorker.register(url);
  await navigator.serviceWorker.ready;
  return true;
}

/** Keep this page and every file that it has loaded. Return whether it can now be opened without a signal. */
export async function keepThisPage(isStillWanted) {
  const loaded = performance.getEntriesByType("resource").filter((entry) => ["script", "link"].includes(entry.initiatorType));
  const urls = [...new Set(loaded.map((entry) => entry.name)), location.pathname];
  const responses = await Promise.all(urls.map((url) => fetch(url, { redirect: "error" }).catch(() => null)));
  if (!isStillWanted()) return false;
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => response?.ok && cache.put(urls[index], response)));
  return Boolean(await cache.match(location.pathname, { ignoreVary: true }));
}

export async function dropPage(url) {
  if (isPossible && (await caches.has(CACHE))) await (await caches.open(CACHE)).delete(url, { ignoreVary: true });
}

export async function dropAllPages() {
  if (isPossible) await caches.delete(CACHE);
}
