// Unpacks the link that forms/parcel.js makes. Whoever made the link chose every byte of it.

import { tidy } from "../forms/controls.js";
import { SAFE_ID, fileOf, inOrder } from "../forms/files.js";
import { VOUCHES } from "../forms/parcel.js";
import { isTable } from "../forms/yaml.js";
import { inflate } from "../vendor/pako-inflate.js";

// Deflate unpacks to at most about a thousand times its size.
const LONGEST_PARCEL = 20_000;

export class ParcelError extends Error {}

function single(value) {
  if (typeof value === "string") return tidy(value);
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return value;
  throw new ParcelError("It holds a value that no form writes.");
}

function unpack(value, depth) {
  if (!isTable(value) || !depth) return Array.isArray(value) ? value.map((item) => (depth > 1 && Array.isArray(item) ? item.map(single) : single(item))) : single(value);
  return new Map(value.pairs.map(([name, item]) => [String(single(name)), unpack(item, depth - 1)]));
}

/** The one file that a parcel adds, and what its sender `vouched` for. Throws ParcelError. */
export function openParcel(parcel, campaign) {
  if (parcel.length > LONGEST_PARCEL) throw new ParcelError("It is longer than any form makes.");
  let id, pairs, ticks, values;
  try {
    const base64 = parcel.replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    [id, pairs, ...ticks] = JSON.parse(new TextDecoder().decode(inflate(bytes)));
    // Only a ruling's `sectors` and a game's `scores` are tables of tables, and only `pairs` a list of lists.
    values = Object.fromEntries(pairs.map(([key, value]) => [key, unpack(value, ["sectors", "scores", "pairs"].includes(key) ? 2 : 1)]));
  } catch (error) {
    throw error instanceof ParcelError ? error : new ParcelError("It was cut short or changed on the way.");
  }
  const kind = values.kind ?? "game";
  if (typeof id !== "string" || !SAFE_ID.test(id)) {
    throw new ParcelError("Its file name is not one that a form makes.");
  }
  if (typeof kind !== "string" || !Object.hasOwn(campaign.kinds, kind)) {
    throw new ParcelError("It is no kind of record that this site knows.");
  }
  const { keys, required } = campaign.kinds[kind];
  if (!Object.keys(values).every((key) => keys.includes(key)) || !required.every((key) => key in values)) {
    throw new ParcelError("Its keys are not those of its kind of record.");
  }
  const file = fileOf(id, inOrder(kind, values, campaign));
  if (new Blob([file.text]).size > campaign.recordBytes) throw new ParcelError("Its file is too large.");
  return { ...file, vouched: Object.fromEntries(VOUCHES.map((tick) => [tick, ticks.includes(tick)])) };
}
