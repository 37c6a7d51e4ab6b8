// Starts the service worker (offline/worker.js), and says when the page on show has fallen behind the site.

function notice() {
  const shown = document.getElementById("edition");
  if (shown) return shown;
  document.body.insertAdjacentHTML("afterbegin", '<p id="edition" role="status"><span><b></b></span></p>');
  return document.body.firstElementChild;
}

function offerReload(label) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  button.addEventListener("click", () => location.reload());
  notice().replaceChildren(notice().firstElementChild, button);
}

/** It is the reader who reloads, since they may be in the middle of something. */
function show({ isLatest }) {
  const isApology = document.getElementById("out-of-contact");
  if (isLatest && !isApology) return document.getElementById("edition")?.remove();
  notice().querySelector("b").textContent = isApology ? "The site is in reach again." : "The site has been updated.";
  offerReload("Reload");
}

/** The browser may have reused a page without asking the site or the worker. */
async function askTheSite() {
  const response = await fetch(location.href, { method: "HEAD", cache: "no-cache" }).catch(() => null);
  const changed = Date.parse(response?.ok && response.headers.get("Last-Modified"));
  if (changed > Date.parse(document.lastModified)) show({ isLatest: false });
}

/** Returns the way to check that this browser allows. */
async function start() {
  try {
    const workers = navigator.serviceWorker;
    await workers.register(new URL("../../service-worker.js", import.meta.url), { updateViaCache: "none" });
    workers.onmessage = ({ data }) => (data ? show(data) : askTheSite());
    return async () => (await workers.ready).active.postMessage("check");
  } catch {
    return askTheSite;
  }
}

if (document.getElementById("edition")) offerReload("Try again");
// Saving can wait until the page has all that it needs.
addEventListener("load", async () => {
  const check = await start();
  check();
  addEventListener("online", check);
  // A phone keeps a tab for days, and Back restores one as it was.
  document.addEventListener("visibilitychange", () => document.hidden || check());
});
