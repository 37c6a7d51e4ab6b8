// Where the site is, and the files that the build wrote for its scripts (render/script_data/).

/** Its whole address, with a closing slash. */
export const ROOT = new URL("../../", import.meta.url).href;

/** The start of a key in storage, which other clubs' sites on the same host share. */
export const OWN_KEY = `sitrep:${new URL(ROOT).pathname}`;

export async function loadData(name) {
  // A player who joined a minute ago should be on the list, so the cached copy is checked.
  const response = await fetch(`${ROOT}data/${name}.json`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

/** A function that fetches a file once, or again after a failure, for which it gives null. */
export function onDemand(name) {
  let request;
  return () => (request ??= loadData(name).catch(() => (request = null)));
}
