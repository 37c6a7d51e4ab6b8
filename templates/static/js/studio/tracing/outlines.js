// Turns numbered cells into polygons. Each stretch between two regions is simplified the same way
// for both, so neighbours share their vertices.

import "../../vendor/simplify.js";
import { encloses, signedArea } from "../map/geometry.js";

const TOLERANCE = 1.4;
// Regions that share less than this meet only at a corner, which ink and lettering blur.
const CORNER = 16;
const BEYOND = -1;
// East, south, west and north: the step, then the cells to its right and left, from the corner it leaves.
const HEADINGS = [
  [1, 0, 0, 0, 0, -1],
  [0, 1, -1, 0, 0, 0],
  [-1, 0, -1, -1, -1, 0],
  [0, -1, 0, -1, -1, -1],
];

/** Each region's polygons on the sheet, by id, and the pairs of ids that border. */
export function outlines(cells, grid) {
  const { width, height } = grid;
  const at = (x, y) => (x < 0 || y < 0 || x >= width || y >= height ? BEYOND : cells[y * width + x]);
  const walked = new Uint8Array(grid.size);
  const [rings, shared] = [new Map(), new Map()];
  for (let cell = 0; cell < grid.size; cell++) {
    const id = cells[cell];
    if (!id || (cell >= width && cells[cell - width] === id) || walked[cell]) continue;
    const ring = [];
    for (const { other, points } of stretches(walk(cell % width, Math.floor(cell / width), at, walked, width))) {
      const line = id > other ? simplified(points) : simplified(points.reverse()).reverse();
      ring.push(...line.slice(0, -1));
      if (other > id) shared.set(`${id} ${other}`, (shared.get(`${id} ${other}`) ?? 0) + lengthOf(line));
    }
    if (ring.length < 3) continue;
    if (!rings.has(id)) rings.set(id, []);
    rings.get(id).push([...ring, ring[0]].map(({ x, y }) => [x, y]));
  }
  const girth = (id) => Math.sqrt((rings.get(id) ?? []).reduce((sum, ring) => sum + signedArea(ring), 0));
  const touching = [...shared]
    .map(([pair, length]) => [pair.split(" ").map(Number), length])
    .filter(([pair, length]) => length > Math.min(CORNER, ...pair.map((id) => girth(id) / 3)))
    .map(([pair]) => pair);
  const onSheet = (polygon) => polygon.map((ring) => ring.map(grid.toSheet));
  return { touching, shapes: new Map([...rings].map(([id, own]) => [id, nested(own).map(onSheet)])) };
}

/** The corners round a ring, clockwise from a cell's top left, each with what lies outside the next step. */
function walk(startX, startY, at, walked, width) {
  const id = at(startX, startY);
  const steps = [];
  let [x, y, heading] = [startX, startY, 0];
  const isEdge = ([, , rx, ry, lx, ly]) => at(x + rx, y + ry) === id && at(x + lx, y + ly) !== id;
  do {
    const [dx, dy, , , lx, ly] = HEADINGS[heading];
    const isPinch = at(x, y) === at(x - 1, y - 1) && at(x - 1, y) !== at(x, y) && at(x, y - 1) !== at(x, y);
    const isOtherPinch = at(x - 1, y) === at(x, y - 1) && at(x, y) !== at(x - 1, y) && at(x - 1, y - 1) !== at(x - 1, y);
    steps.push({ x, y, other: at(x + lx, y + ly), isPinch: isPinch || isOtherPinch });
    if (heading === 0) walked[y * width + x] = 1;
    x += dx;
    y += dy;
    heading = [1, 0, 3].map((turn) => (heading + turn) % 4).find((next) => isEdge(HEADINGS[next]));
  } while (x !== startX || y !== startY || heading !== 0);
  return steps;
}

/** A ring cut wherever a third region comes in. One with no cut begins where its neighbour's does. */
function stretches(steps) {
  const cuts = steps.flatMap((step, index) => (step.isPinch || step.other !== steps.at(index - 1).other ? [index] : []));
  if (!cuts.length) cuts.push(steps.reduce((best, { x, y }, index) => ((y - steps[best].y || x - steps[best].x) < 0 ? index : best), 0));
  const twice = steps.concat(steps);
  return cuts.map((cut, index) => ({
    other: steps[cut].other,
    points: twice.slice(cut, (cuts[index + 1] ?? cuts[0] + steps.length) + 1),
  }));
}

const simplified = (points) => self.simplify(points, TOLERANCE, true);

function lengthOf(line) {
  return line.slice(1).reduce((sum, { x, y }, index) => sum + Math.hypot(x - line[index].x, y - line[index].y), 0);
}

/** Outer rings, each followed by its holes. */
function nested(rings) {
  const outers = rings.filter((ring) => signedArea(ring) > 0).sort((a, b) => signedArea(a) - signedArea(b));
  const polygons = outers.map((ring) => [ring]);
  for (const hole of rings.filter((ring) => signedArea(ring) < 0))
    polygons.find(([outer]) => signedArea(outer) > -signedArea(hole) && hole.some((point) => encloses([outer], point)))?.push(hole);
  return polygons.reverse();
}
