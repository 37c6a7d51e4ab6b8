// What this browser keeps between visits. Storage may be refused or full, and every page works without it.

/** Null if there is nothing. */
export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

/** Returns whether it was kept. Null takes it away. */
export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const canStore = store("sitrep:trial", true) && store("sitrep:trial", null);
