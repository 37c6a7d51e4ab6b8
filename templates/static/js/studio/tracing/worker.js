// Does the slow work on pixels, away from the page. It answers each message, in order.

import * as edits from "./edits.js";
import { Grid, packed, unpacked } from "./grid.js";
import { outlines } from "./outlines.js";
import { findPatches } from "./patches.js";

let patches;

const jobs = {
  study({ pixels, sheet, tracing }) {
    patches = findPatches(pixels, new Grid(sheet), tracing);
  },

  /** `runs` and `touching` are the cells and their contacts, as the last edit left them. Shapes from elsewhere have none. */
  edit({ name, details, sheet, runs, touching, regions, id }) {
    const grid = new Grid(sheet);
    const cells = runs ? unpacked(runs, new Set(regions.map((region) => region.id))) : new Int32Array(grid.size);
    if (!runs) for (const region of regions) grid.within(region.polygons.flat(), (cell) => (cells[cell] = region.id));
    const touched = runs ? touching : outlines(cells, grid).touching;
    const made = edits[name]({ cells, grid, patches, id }, details);
    return made.length ? { made, touched, runs: packed(cells), ...outlines(cells, grid) } : null;
  },
};

onmessage = ({ data: { job, details }, ports: [port] }) => {
  try {
    port.postMessage({ answer: jobs[job](details) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
