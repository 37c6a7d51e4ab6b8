// The map being made. It is never changed in place, so undo only keeps the old ones.
// A region has an `id`, and `polygons` unless it is a star. `at` is the star, or where its name goes.
// A border is a pair of ids.

import polylabel from "../../vendor/polylabel.js";
import { encloses, signedArea } from "./geometry.js";

export function newMap({ sides, terrain }, changes) {
  const tracing = { boldness: 1, gap: 0 };
  const empty = { title: "", name: "", width: 1600, height: 1200, regions: [], borders: [], nextId: 1 };
  return { ...empty, sides, terrain, tracing, labels: true, isStars: false, ...changes };
}

export function newRegion(map, id, changes) {
  return { id, code: "", name: "", terrain: Object.keys(map.terrain)[0], value: 1, ...changes };
}

/** Polygons, with the roomiest point in them and the `room` around it. */
export function shaped(polygons) {
  const area = ([ring]) => Math.abs(signedArea(ring));
  const pole = polylabel(polygons.reduce((a, b) => (area(b) > area(a) ? b : a)), 2);
  return { polygons, at: [pole[0], pole[1]], room: pole.distance };
}

export const titleOf = (region) => region.name.trim() || region.code || `Unnamed ${region.id}`;

export const regionOf = (map, id) => map.regions.find((region) => region.id === id);

export const regionAt = (map, point) => map.regions.findLast(({ polygons = [] }) => encloses(polygons.flat(), point));

export function neighboursOf(map, id) {
  return map.borders.filter((pair) => pair.includes(id)).map(([a, b]) => (a === id ? b : a));
}

export function withRegion(map, id, changes) {
  const changed = (region) => {
    // A side's source goes with the land.
    const follows = "holder" in changes && region.source && region.source === region.holder;
    return { ...region, ...(follows && { source: changes.holder }), ...changes };
  };
  return { ...map, regions: map.regions.map((region) => (region.id === id ? changed(region) : region)) };
}

export function withStar(map, at) {
  return { ...map, regions: [...map.regions, newRegion(map, map.nextId, { at })], nextId: map.nextId + 1 };
}

export function without(map, id) {
  const regions = map.regions.filter((region) => region.id !== id);
  return { ...map, regions, borders: map.borders.filter((pair) => !pair.includes(id)) };
}

const keyOf = ([a, b]) => (a < b ? `${a} ${b}` : `${b} ${a}`);

export const distinct = (pairs) => [...new Map(pairs.filter(([a, b]) => a !== b).map((pair) => [keyOf(pair), pair])).values()];

function except(pairs, others) {
  const keys = new Set(others.map(keyOf));
  return pairs.filter((pair) => !keys.has(keyOf(pair)));
}

export function withBorderToggled(map, pair) {
  const others = except(map.borders, [pair]);
  return { ...map, borders: others.length < map.borders.length ? others : [...others, pair] };
}

/** Gives one region's borders to another, ahead of merging them. */
export function withBordersMoved(map, from, into) {
  return { ...map, borders: distinct(map.borders.map((pair) => pair.map((id) => (id === from ? into : id)))) };
}

/** After a tracer's edit. Only borders whose contact changed are touched, so corrections stand. */
export function reshaped(map, { made, shapes, runs, touched, touching }) {
  const added = made
    .filter(([id]) => !regionOf(map, id))
    .map(([id, from]) => {
      const parent = regionOf(map, from);
      return newRegion(map, id, parent && { terrain: parent.terrain, holder: parent.holder });
    });
  const regions = [...map.regions, ...added]
    .filter(({ id }) => shapes.get(id)?.length)
    .map((region) => ({ ...region, ...shaped(shapes.get(region.id)) }));
  const ids = new Set(regions.map(({ id }) => id));
  const borders = distinct([...except(map.borders, except(touched, touching)), ...except(touching, touched)]);
  const nextId = map.nextId + added.length;
  return { ...map, regions, runs, touching, nextId, borders: borders.filter((pair) => pair.every((id) => ids.has(id))) };
}
