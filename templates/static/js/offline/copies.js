// What the service worker keeps. This is a classic script, as Firefox's workers long had to be.
//
// An edition is one build's `data/offline.json`, from deliver/offline.py: its `id`, its `files`
// with their digests, and its `tools`. `seen` is added: when the site last gave it as the latest.
// A file is kept under its digest, so editions share what is unchanged and can never be mixed.

const ROOT = registration.scope;
// Other clubs' sites may share this origin, and with it the list of caches.
const [FILES, RECORDS, PAGES] = ["files", "records", "pages"].map((name) => `sitrep:${ROOT}:${name}`);
const PAGES_REMEMBERED = 30;
const LONGEST_DOWNLOAD = 60_000;

/** The site gave no answer. Any other error means that it is there, and should be used. */
class Unreachable extends Error {}

async function reach(request, options) {
  const response = await fetch(request, options).catch(() => null);
  if (!response || response.status >= 500) throw new Unreachable();
  return response;
}

async function download(path, cache) {
  const response = await reach(addressOf(path), { cache, redirect: "manual", signal: AbortSignal.timeout(LONGEST_DOWNLOAD) });
  const body = await response.arrayBuffer().catch(() => Promise.reject(new Unreachable()));
  return { response, body };
}

function addressOf(path) {
  return ROOT + path.replace(/(^|\/)index\.html$/, "$1").split("/").map(encodeURIComponent).join("/");
}

const keyOf = ({ files }, path) => `${addressOf(path)}?${files[path]}`;

/** Undefined if there is none, or if storage is refused. */
function recall(cacheName, name) {
  return caches.match(ROOT + name, { cacheName }).then((found) => found?.json(), () => undefined);
}

async function note(cacheName, name, value) {
  const cache = await caches.open(cacheName);
  await cache.put(ROOT + name, new Response(JSON.stringify(value)));
  return cache;
}

/** The last edition that was saved whole. */
const savedEdition = () => recall(RECORDS, "saved");

/** The edition that an open page is of. */
const editionOf = (page) => recall(PAGES, page);

/** A worker is stopped whenever it is idle, so this too is stored. */
async function setEditionOf(page, edition) {
  const cache = await note(PAGES, page, edition);
  for (const old of (await cache.keys()).slice(0, -PAGES_REMEMBERED)) await cache.delete(old);
}

async function savedFile(edition, path) {
  return edition && caches.match(keyOf(edition, path), { cacheName: FILES }).catch(() => undefined);
}

/** A site that has moved or gone, or is now a preview, has none. The worker then takes itself away. */
async function latestEdition() {
  const seen = Date.now();
  // A request that went through the HTTP cache would queue behind an earlier one that hangs.
  const { response, body } = await download("data/offline.json", "no-store");
  if (response.ok) return { ...JSON.parse(new TextDecoder().decode(body)), seen };
  if (response.status === 404 || response.type === "opaqueredirect") {
    await Promise.all([registration.unregister(), ...[FILES, RECORDS, PAGES].map((name) => caches.delete(name))]);
  }
  throw new Error("The site has no edition.");
}

async function digestOf(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body), 0, 8);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function saveFile(cache, edition, path) {
  const { response, body } = await download(path, "no-cache");
  if ((await digestOf(body)) !== edition.files[path]) throw new Error(`${path} is of another build.`);
  const headers = { "Content-Type": response.headers.get("Content-Type"), "Cache-Control": "no-cache" };
  await cache.put(keyOf(edition, path), new Response(body, { headers }));
}

const keysIn = async (cache) => new Set((await cache.keys()).map(({ url }) => url));
const keysOf = (edition) => Object.keys(edition?.files ?? {}).map((path) => keyOf(edition, path));
const underWay = new Map();

/** Fetches what an edition lacks, and makes it the saved one. What a failed try fetched is kept for the next. */
async function save(edition) {
  const cache = await caches.open(FILES);
  const present = await tidied(cache, edition);
  const downloads = Object.keys(edition.files).map((path) => {
    const key = keyOf(edition, path);
    if (!present.has(key) && !underWay.has(key)) underWay.set(key, saveFile(cache, edition, path).finally(() => underWay.delete(key)));
    return underWay.get(key);
  });
  await Promise.all(downloads);
  await navigator.locks.request(FILES, async () => {
    const [saved, kept] = await Promise.all([savedEdition(), keysIn(cache)]);
    if (!keysOf(edition).every((key) => kept.has(key))) throw new Error("A later build has taken its place.");
    await note(RECORDS, "saved", saved?.id === edition.id && saved.seen > edition.seen ? saved : edition);
  });
}

/** Leaves room for two editions: the saved one and the one to come. Returns the keys that were there. */
function tidied(cache, coming) {
  return navigator.locks.request(FILES, async () => {
    const [saved, present] = await Promise.all([savedEdition(), keysIn(cache)]);
    // Pages that are still open may yet ask for the edition before the saved one.
    if (saved?.id === coming.id) return present;
    const wanted = new Set([saved, coming].flatMap(keysOf));
    await Promise.all([...present].filter((key) => !wanted.has(key)).map((key) => cache.delete(key)));
    return present;
  });
}
