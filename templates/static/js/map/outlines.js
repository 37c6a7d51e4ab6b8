// Traces realms, fronts and crossings from the sectors' shapes, as `Chart` does in
// site_builder/render/map/chart.py. Sending every border as well would double a large map.
//
// A spot is "x y", and an edge is [start, end], with its sector on its right.

import { numbers } from "./plane.js";

export class Outlines {
  /** For each sector, its edges by the index of the sector beyond them, or undefined. */
  #edges;

  constructor(paths) {
    const edges = paths.map(edgesOf);
    const owners = new Map(edges.flatMap((own, index) => own.map((edge) => [`${edge}`, index])));
    this.#edges = edges.map((own) => grouped(own, ([start, end]) => owners.get(`${[end, start]}`)));
  }

  /** Path data for those edges of some sectors that pass `wanted(sector, beyond)`. */
  path(sectors, wanted) {
    const edges = sectors.flatMap((index) =>
      [...this.#edges[index]].flatMap(([beyond, shared]) => (wanted(index, beyond) ? shared : [])),
    );
    return joined(edges)
      .map((line) => `M${line.join(" ")}`)
      .join("");
  }

  /** The middle of the border between two sectors and the way across, if their shapes touch. */
  crossing(from, to) {
    const [line] = joined(this.#edges[from].get(to) ?? [])
      .map((spots) => spots.map(numbers))
      .sort((a, b) => length(b) - length(a));
    if (!line) return null;
    const [[ax, ay], [x, y], [bx, by]] = [0.15, 0.5, 0.85].map((share) => along(line, share));
    return { x, y, bearing: (Math.atan2(by - ay, bx - ax) * 180) / Math.PI - 90 };
  }

  box(index) {
    const spots = [...this.#edges[index].values()].flat().map(([start]) => numbers(start));
    const [xs, ys] = [0, 1].map((axis) => spots.map((spot) => spot[axis]));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  }
}

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

/** Each ring is a move and then relative steps. */
function edgesOf(data) {
  return (data.match(/M[^M]+/g) ?? []).flatMap((ring) => {
    const steps = ring.match(/-?\d+/g).map(Number);
    const spots = [];
    for (let n = 0, x = 0, y = 0; n < steps.length; n += 2)
      spots.push(`${(x += steps[n])} ${(y += steps[n + 1])}`);
    return spots.map((spot, n) => [spot, spots[(n + 1) % spots.length]]);
  });
}

function joined(edges) {
  const onward = grouped(edges, ([start]) => start);
  const ends = new Set(edges.map(([, end]) => end));
  const lines = [];
  for (const start of [...onward.keys()].sort((a, b) => ends.has(a) - ends.has(b))) {
    while (onward.get(start).length) {
      const line = [start];
      while (onward.get(line.at(-1))?.length) line.push(onward.get(line.at(-1)).pop()[1]);
      lines.push(line);
    }
  }
  return lines;
}

const distance = ([ax, ay], [bx, by]) => Math.hypot(bx - ax, by - ay);
const length = (line) => line.slice(1).reduce((sum, spot, n) => sum + distance(line[n], spot), 0);

function along(line, share) {
  let left = length(line) * share;
  for (const [n, end] of line.slice(1).entries()) {
    const step = distance(line[n], end);
    if (left < step) return line[n].map((start, axis) => start + ((end[axis] - start) * left) / step);
    left -= step;
  }
  return line.at(-1);
}
