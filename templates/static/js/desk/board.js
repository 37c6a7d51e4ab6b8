// What a ruling does to the map, in words. `data` is from render/script_data/desk/board.py.

import { Land, NOBODY } from "../rules/board.js";
import { alphabetical, counted, listed, longDate } from "../text.js";

let land;

/** A page has one map. */
export const landOf = (data) => (land ??= new Land(data.land));

/** A record names a side by its id, and a player by any of their names. */
export function ownerNamed(typed, { campaign, data }) {
  const name = campaign.player(typed ?? "")?.name;
  return data.owners.find((owner) => (data.playersOwn ? owner.name === name : owner.id === typed));
}

/** What a record calls an owner. */
export const nameFor = (id, data) => (data.playersOwn && ownerOf(id, data)?.name) || id;

export const ownerOf = (id, data) => data.owners.find((owner) => owner.id === id);

export function ownerOptions(data) {
  const options = data.owners.map(({ id, name }) => [nameFor(id, data), name]);
  return data.playersOwn ? alphabetical(options) : options;
}

/** The board after a ruling's changes, whose holders are as a record names them. */
export function ruled(changes, context) {
  const withOwnerId = ([code, change]) => {
    const holder = change.holder === NOBODY ? NOBODY : ownerNamed(change.holder, context)?.id;
    return [code, { ...change, holder }];
  };
  return landOf(context.data).ruled(Object.fromEntries(Object.entries(changes).map(withOwnerId)));
}

export function stateWords({ holder, markers, supplied, airhead }, data) {
  if (!holder) return "neutral";
  const supply = airhead ? "a supply source" : supplied ? "supplied" : "cut off";
  const parts = [data.land.supply !== "none" && supply, data.hasMarkers && `with ${counted(markers, "marker")}`];
  return [ownerOf(holder, data).adjective, ...parts.filter(Boolean)].join(", ");
}

function* changesTo(before, after, data) {
  const taken = after.holder !== before.holder;
  if (taken) yield `To ${after.holder ? ownerOf(after.holder, data)?.party ?? after.holder : "nobody, as neutral land"}`;
  if (after.holder && !after.supplied && (before.supplied || taken)) yield "Cut off";
  if (after.supplied && !before.supplied && !taken) yield "Back in supply";
  if (after.airhead !== before.airhead) yield after.airhead ? "A new supply source" : "No longer a supply source";
  if (after.markers !== before.markers) yield `From ${before.markers} to ${counted(after.markers, "marker")}`;
}

/** A line for each kind of change, with the sectors that it befalls. `after` may hold only some. */
export function boardEffect(after, data) {
  const befallen = new Map();
  for (const { code, name } of (data.land?.ground ?? []).filter(({ code }) => after[code])) {
    for (const change of changesTo(data.land.board[code], after[code], data)) {
      befallen.set(change, [...(befallen.get(change) ?? []), name]);
    }
  }
  const isCapture = ([change]) => change.startsWith("To ");
  const changes = [...befallen].sort((one, other) => isCapture(other) - isCapture(one));
  return changes.map(([change, names]) => `${change}: ${listed(names)}`);
}

/** Whether a ruling would come after the `latest` turn. In a day, the untimed are last. */
export function comesLast({ date, time }, latest) {
  if (!latest || date !== latest.date) return !latest || date > latest.date;
  return !time || (Boolean(latest.time) && time >= latest.time);
}

/** What may yet come between a ruling that comes last, and the map that it shows. */
export function* boardCaveats({ date, time }, { latest, heldBack }, campaign) {
  if (date === latest?.date && heldBack.length) {
    const games = listed(heldBack.map((game) => `“${game}”`));
    yield `Applied after any ruling of ${longDate(date)}, and so able to change this result: ${games}`;
  }
  if (!time && date === campaign.today()) {
    yield "It follows all of today's games, even those reported later, and overrules them";
  }
}
