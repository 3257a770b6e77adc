// Lets the site work offline. Each release has a cache of its own, which takes only files with the
// right digest, so that what is served from it is never a mixture.
import { assetsFolder, type Release } from "./release.ts";

declare const self: ServiceWorkerGlobalScope;
/** scripts/steps/service-worker.js fills it in. */
declare const release: Release;

/** A connection that says nothing for this long is as good as none. */
const patienceMs = 4000;
/** A tab that stays open still needs the release that it began with. */
const releasesKept = 3;

const { scope } = self.registration;
// Caches belong to the origin, which may have other sites, and other copies of this one.
const cachePrefix = `tdlens ${scope} `;
const cacheName = cachePrefix + release.id;

/** Null for an address that is none of this site's business. */
function pathOf(address: string): string | null {
  const { origin, pathname } = new URL(address);
  if (!(origin + pathname).startsWith(scope)) return null;
  const path = (origin + pathname).slice(scope.length).replace(/(^|\/)$/, "$1index.html");
  return Object.hasOwn(release.digests, path) || path.startsWith(assetsFolder) ? path : null;
}

/** The oldest first. */
async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

function kept(path: string, name = cacheName): Promise<Response | undefined> {
  return caches.match(scope + path, { cacheName: name, ignoreVary: true });
}

async function keptByAnyRelease(path: string): Promise<Response | undefined> {
  const found = await Promise.all((await ownCaches()).map((name) => kept(path, name)));
  return found.findLast((response) => response !== undefined);
}

/** Returns whether the response was this release's file. */
async function keep(path: string, response: Response): Promise<boolean> {
  const wanted = release.digests[path];
  if (!wanted || !response.ok) return false;
  const body = await response.arrayBuffer();
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const digest = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!digest.startsWith(wanted)) return false;
  // A new response forgets any redirection, which a navigation would refuse.
  const copy = new Response(body, { headers: response.headers });
  await (await caches.open(cacheName)).put(scope + path, copy);
  return true;
}

/** Takes the nearest copy that is right: an earlier release's, the browser's or the server's. */
async function obtain(path: string): Promise<void> {
  if (await kept(path)) return;
  const earlier = await keptByAnyRelease(path);
  if (earlier && (await keep(path, earlier))) return;
  for (const cache of ["force-cache", "reload"] as const) {
    if (await keep(path, await fetch(scope + path, { cache }))) return;
  }
  throw new Error(`the server's ${path} is not of this release`);
}

async function download(event: FetchEvent, path: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(event.request, { cache });
  event.waitUntil(keep(path, response.clone()));
  return response;
}

async function asset(event: FetchEvent, path: string): Promise<Response> {
  return (await keptByAnyRelease(path)) ?? download(event, path, event.request.cache);
}

/** The server has the last word on any other file, so a new release shows at the next visit. */
async function latest(event: FetchEvent, path: string): Promise<Response> {
  const fresh = download(event, path, "no-cache");
  const silence = new Promise<null>((resolve) => setTimeout(resolve, patienceMs, null));
  const response = await Promise.race([fresh.catch(() => null), silence]);
  return response && response.status < 500 ? response : ((await kept(path)) ?? fresh);
}

async function takeOver(): Promise<void> {
  const earlier = (await ownCaches()).filter((name) => name !== cacheName);
  await Promise.all(earlier.slice(0, 1 - releasesKept).map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(release.essentials.map(obtain)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" ? pathOf(event.request.url) : null;
  if (path === null) return;
  event.respondWith(path.startsWith(assetsFolder) ? asset(event, path) : latest(event, path));
});

// A page sends the addresses of what it has used.
self.addEventListener("message", (event) => {
  const addresses: unknown[] = Array.isArray(event.data) ? event.data : [];
  const paths = addresses.flatMap((address) => pathOf(String(address)) ?? []);
  event.waitUntil(Promise.allSettled(paths.filter((path) => release.digests[path]).map(obtain)));
});
