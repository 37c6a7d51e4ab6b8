// Who is holding this phone. The forms remember it, and any page may ask.

import { OWN_KEY } from "./site.js";
import { store, stored } from "./stored.js";

const KEY = `${OWN_KEY}:me`;

/** `{ slug, name, owner }`, where `owner` is the id of my side or my own slug; or null. */
export function me() {
  const player = stored(KEY);
  return typeof player?.name === "string" ? player : null;
}

export function rememberMe({ slug, name, owner }) {
  store(KEY, { slug, name, owner });
}

export function forgetMe() {
  store(KEY, null);
}
