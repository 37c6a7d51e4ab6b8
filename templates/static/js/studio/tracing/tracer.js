// The page's side of the worker.

import { Grid } from "./grid.js";
import { pixelsOf } from "./picture.js";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const broken = new Promise((_, reject) => (worker.onerror = () => reject(new Error("the tracer did not load"))));
broken.catch(() => {}); // Whoever next asks for a job is told.
let studied = {};

function ask(job, details) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ job, details }, [port2]);
  const answered = new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.answer));
  });
  return Promise.race([answered, broken]);
}

/** Finds the patches of a map's picture, unless they are known. */
export function study({ picture, width, height, tracing }) {
  if (picture !== studied.picture || tracing !== studied.tracing) {
    const sheet = { width, height };
    // In turn, since the worker keeps the patches of the last that it was given.
    const pixels = Promise.allSettled([studied.done]).then(() => pixelsOf(picture, new Grid(sheet)));
    studied = { picture, tracing, done: pixels.then((read) => ask("study", { pixels: read, sheet, tracing })) };
  }
  return studied.done;
}

/** The outcome of one of edits.js, or null if it changes nothing. */
export async function edit(map, name, details) {
  if (name === "grow") await study(map);
  const { width, height, runs, touching, nextId: id } = map;
  const regions = map.regions.map((region) => (runs ? { id: region.id } : region));
  return ask("edit", { name, details, sheet: { width, height }, runs, touching, regions, id });
}
