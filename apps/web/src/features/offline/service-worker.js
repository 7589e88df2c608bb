// The build puts RELEASE and FILES above this script. It stays plain JavaScript, as it is served without bundling.
/* global RELEASE, FILES */

// Several copies of the site may share an origin, as they do on GitHub Pages.
const PREFIX = `topoform ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const HOME = new URL("./", self.location.href);
const PATIENCE = 4000;

async function install() {
  const cache = await caches.open(CACHE);
  // Only files in assets/ are named by their contents: the others must not come from the browser's own cache.
  const mode = (file) => (file.startsWith("assets/") ? "default" : "reload");
  try {
    await cache.addAll(FILES.map((file) => new Request(file, { cache: mode(file) })));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await self.skipWaiting();
}

async function activate() {
  // The release before stays, for the tabs that still run it and have yet to load some of its parts.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage({ release: RELEASE });
}

/** The page comes from the network whenever that answers, so a new release is never held back. */
async function page(request) {
  const fresh = fetch(request);
  const kept = await caches.match(HOME, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  const usable = fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept);
  return Promise.race([usable, late]);
}

async function part(request) {
  const options = { ignoreVary: true };
  const kept = await caches.match(request, { ...options, cacheName: CACHE });
  return kept ?? (await caches.match(request, options)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== HOME.origin || !url.pathname.startsWith(HOME.pathname)) return;
  const path = url.pathname.slice(HOME.pathname.length);
  if (request.mode === "navigate" && (path === "" || path === "index.html")) event.respondWith(page(request));
  else if (path.startsWith("assets/") || FILES.includes(path)) event.respondWith(part(request));
});
