// A record packed into a link's fragment. report/open-parcel.js unpacks it.
//
// The link carries values, never YAML or a path, so the words shown and the file written agree.

import { ROOT } from "../site.js";
// Safari has had CompressionStream only since 16.4.
import { deflate } from "../vendor/pako-deflate.js";
import { entriesOf, isTable } from "./yaml.js";

/** The ticks by which a sender explains a record. They are no part of its file. */
export const VOUCHES = ["_unmerged", "_newcomer"];

export function linkTo({ id, record, vouched = {} }) {
  // Tables travel as pairs, since an object would reorder names that look like numbers.
  const packed = (table) => entriesOf(table).map(([key, item]) => [key, isTable(item) ? { pairs: packed(item) } : item]);
  const json = JSON.stringify([id, packed(record), ...VOUCHES.filter((tick) => vouched[tick])]);
  const bytes = deflate(json);
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const parcel = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${ROOT}report/send/#record=${parcel}`;
}
