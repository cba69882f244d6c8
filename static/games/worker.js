// The service worker. The server puts SHELL before this: the offline page, and the files that it and game mode need.
// The network always comes first, so a kept copy is seen only when the signal is bad.
const SHELL_CACHE = `musterbook-shell-${SHELL.version}`;
const PATIENCE_MS = 4000;
// Once one request has timed out, the page's other files do not each wait their turn.
const GIVE_UP_MS = 15000;
let givenUpUntil = 0;

self.addEventListener("install", (event) => {
  const requests = [new Request(SHELL.offlinePage, { cache: "no-cache" }), ...SHELL.files];
  event.waitUntil(caches.open(SHELL_CACHE).then((cache) => cache.addAll(requests)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const isForAPage = request.mode === "navigate" || ["script", "style", "image", "manifest"].includes(request.destination);
  if (request.method === "GET" && isForAPage) event.respondWith(answer(request));
});

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith("musterbook-shell-") && name !== SHELL_CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function keptCopy(request) {
  return caches.match(request, { ignoreVary: true });
}

async function answer(request) {
  const isPage = request.mode === "navigate";
  const kept = await keptCopy(request);
  if (!kept) return fetch(request).catch(async () => (isPage && (await keptCopy(SHELL.offlinePage))) || Response.error());
  if (!isPage && Date.now() < givenUpUntil) return kept;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  if (!fresh) givenUpUntil = Date.now() + GIVE_UP_MS;
  // A game whose fixture has been cancelled, or whose server is down, can still be finished.
  return fresh && fresh.status < 400 ? fresh : kept;
}
