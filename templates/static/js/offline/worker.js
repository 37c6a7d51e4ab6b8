// The service worker. A page comes from the site whenever the site answers in time, and otherwise
// from the saved edition, with a notice. Its scripts and data then come from the same edition.
// `OWN_NAMES` is from deliver/offline.py, and the rest from copies.js.

// Milliseconds to wait for the site: with a copy to show instead, and with none.
const [PATIENCE, LONG_PATIENCE] = [4000, 20_000];
const NOT_SAVED = "offline.html";

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const path = pathOf(url);
  // Another site may lie inside this one's folder.
  if (method !== "GET" || !OWN_NAMES.includes(path?.split("/")[0])) return;
  event.respondWith(mode === "navigate" ? openPage(event, path) : openPart(event, path));
});

// A page asks whether it is up to date, which is also when the latest edition is saved.
addEventListener("message", (event) => event.waitUntil(checkPage(event.source).catch(() => {})));

/** The file that an address means, or undefined if it is outside the site. */
function pathOf(url) {
  if (!url.startsWith(ROOT)) return undefined;
  try {
    return decodeURIComponent(url.slice(ROOT.length).split(/[?#]/)[0]).replace(/(^|\/)$/, "$1index.html");
  } catch {
    return undefined;
  }
}

function within(milliseconds, promise) {
  return Promise.race([promise, new Promise((_, reject) => setTimeout(reject, milliseconds, new Unreachable()))]);
}

async function openPage(event, path) {
  const saved = await savedEdition();
  const copy = await savedFile(saved, path);
  const apology = !copy && (await savedFile(saved, NOT_SAVED));
  const live = fromTheSite(event.request, path, copy && saved.tools.includes(path));
  event.waitUntil(live.catch(() => {}));
  let edition, response;
  try {
    [edition, response] = await (copy || apology ? within(copy ? PATIENCE : LONG_PATIENCE, live) : live);
  } catch {
    if (!copy && !apology) return fetch(event.request);
    [edition, response] = [saved, await (copy ? labelled(copy, saved) : atAnyDepth(apology))];
  }
  // With the disk full, its parts come from the site.
  if (edition) await setEditionOf(event.resultingClientId, edition).catch(() => {});
  return forOneUse(response);
}

/** The latest edition, if that can be told, and the page. */
async function fromTheSite(request, path, isTool) {
  const latest = latestEdition();
  if (isTool) {
    // A tool is no use without its data, so it waits until all of its edition is in hand.
    try {
      const edition = await latest;
      await save(edition);
      const page = await savedFile(edition, path);
      if (page) return [edition, page];
    } catch (error) {
      if (error instanceof Unreachable) throw error;
    }
    return [undefined, await reach(request, { cache: "no-cache" })];
  }
  // GitHub Pages lets a browser reuse a page for ten minutes, unless it is told to ask.
  return Promise.all([within(PATIENCE / 2, latest).catch(() => undefined), reach(request, { cache: "no-cache" })]);
}

async function openPart({ request, clientId }, path) {
  const kept = await savedFile(await editionOf(clientId), path);
  if (kept) return kept;
  return forOneUse(await fetch(request, { cache: "no-cache" }));
}

/** Or the browser would reuse it from memory, without asking this worker. WebKit does so even with a page. */
function forOneUse(response) {
  if (response.status !== 200) return response;
  const headers = new Headers(response.headers);
  headers.set("Cache-Control", "no-cache");
  return new Response(response.body, { headers });
}

async function rewritten(response, pattern, addition) {
  return new Response((await response.text()).replace(pattern, (tag) => tag + addition), { headers: response.headers });
}

/** The notice is put in here, so that no copy is ever shown without it. */
function labelled(copy, { seen }) {
  const when = new Date(seen).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const words = `<b>The site is out of reach.</b> This is a copy saved on <time>${when}</time>.`;
  return rewritten(copy, /<body[^>]*>|$/i, `<p id="edition" role="status"><span>${words}</span></p>`);
}

function atAnyDepth(page) {
  return rewritten(page, /<head(\s[^>]*)?>/i, `<base href="${ROOT}">`);
}

async function checkPage(page) {
  const [shown, latest] = await Promise.all([editionOf(page.id), latestEdition()]);
  // With none, it was opened without this worker, or while the edition could not be told.
  if (!shown) await setEditionOf(page.id, latest);
  page.postMessage(shown ? { isLatest: shown.id === latest.id } : null);
  await save(latest);
}
