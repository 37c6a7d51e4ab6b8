// The one draft that a campaign's studio keeps, picture and all, in IndexedDB.

// Clubs may share a host, so each site has its own.
const KEY = new URL(".", location.href).pathname;
let database, latest;

const outcome = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

async function drafts(mode) {
  if (!database) {
    const request = indexedDB.open("sitrep-studio");
    request.onupgradeneeded = () => request.result.createObjectStore("drafts");
    database = outcome(request);
  }
  return (await database).transaction("drafts", mode).objectStore("drafts");
}

/** Both throw if storage is refused. */
export async function loadDraft() {
  const draft = await outcome((await drafts("readonly")).get(KEY));
  if (!draft?.pictureType) return draft;
  const { pictureType: type, ...map } = draft;
  return { ...map, picture: new Blob([map.picture], { type }) };
}

export async function keepDraft(map) {
  latest = map;
  // In a private tab, WebKit stores bytes but refuses a Blob.
  const picture = map.picture && { picture: await map.picture.arrayBuffer(), pictureType: map.picture.type };
  const store = await drafts("readwrite");
  if (map !== latest) return;
  const { transaction } = store.put({ ...map, ...picture }, KEY);
  // A full disk shows only when the transaction ends.
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }).commit());
}
