// Keeps a half-filled form across a reload.

// Every Pages site of one owner shares an origin, so the key is the page's whole path.
const KEY = `sitrep-draft:${location.pathname.replace(/index\.html$/, "")}`;

export function loadDraft() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}

/** Null discards it. */
export function saveDraft(draft) {
  try {
    if (draft) localStorage.setItem(KEY, JSON.stringify(draft));
    else localStorage.removeItem(KEY);
  } catch {
    // Storage is turned off or full. The form works without it.
  }
}
