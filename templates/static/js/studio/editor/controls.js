// The steps, the tools and their settings, undo, and the keys.

import { byId } from "../../elements.js";
import { withHexes } from "../map/hexes.js";
import { regionOf } from "../map/model.js";
import { study } from "../tracing/tracer.js";
import { onSubmit, say } from "./page.js";
import { commit, inTurn, redo, set, state, undo, watch } from "./state.js";
import { finishSketch, inHand } from "./tools.js";

const editor = byId("editor");
const hexes = byId("hexes");
const all = (selector) => [...editor.querySelectorAll(selector)];
// Once a grid is laid, it follows its settings. Until then they must not wipe the regions.
let laidGrid;

export function setUpControls(view) {
  for (const name of ["step", "tool"])
    for (const radio of document.getElementsByName(name))
      radio.addEventListener("change", () => {
        set({ [name]: radio.value, sketch: [], chosen: null });
        say("");
      });
  for (const button of all("[data-zoom]")) button.addEventListener("click", () => view.zoom(Number(button.dataset.zoom)));
  byId("chosen").addEventListener("change", ({ target }) => target.value && view.pointAt(regionOf(state.map, Number(target.value)).at));
  byId("undo").addEventListener("click", undo);
  byId("redo").addEventListener("click", redo);
  byId("finish").addEventListener("click", ({ pointerType }) => inTurn(() => finishSketch(pointerType === "touch")));
  byId("abandon").addEventListener("click", () => set({ sketch: [] }));
  byId("tracing").addEventListener("change", ({ target }) =>
    // A setting is no step to undo, and must outlast undoing the tap that called for it.
    inTurn(() => {
      const tracing = { ...state.map.tracing, [target.name]: target.valueAsNumber };
      const retuned = (map) => ({ ...map, tracing: map.picture === state.map.picture ? tracing : map.tracing });
      set({ map: retuned(state.map), past: state.past.map(retuned), future: state.future.map(retuned) });
    }),
  );
  onSubmit(hexes, () => inTurn(() => layGrid()));
  hexes.addEventListener("input", () => inTurn(() => state.map.regions === laidGrid && hexes.checkValidity() && layGrid()));
  addEventListener("keydown", followKey);
  watch(show);
}

export function layGrid(map = state.map, changes = {}) {
  const settings = [...hexes.querySelectorAll("input")].map((input) => [input.name, input.type === "checkbox" ? input.checked : input.valueAsNumber]);
  const laid = withHexes(map, Object.fromEntries(settings));
  const run = map.regions === laidGrid ? "grid" : undefined;
  laidGrid = laid.regions;
  commit(laid, { ...changes, chosen: null }, run);
}

function followKey(event) {
  if (editor.hidden) return;
  const key = event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    const act = { z: event.shiftKey ? redo : undo, y: redo }[key];
    if (!act || event.target.closest("#new-terrain")) return;
    event.preventDefault();
    act();
  } else if (key === "escape") set(state.sketch.length ? { sketch: [] } : { chosen: null });
  else if (key === "f" && event.target === byId("stage")) inTurn(() => finishSketch(false));
}

function show() {
  const { map, sketch } = state;
  const { picture, isStars, edits } = map;
  const has = { picture, stars: isStars, land: !isStars, traced: picture && !isStars, edited: edits, new: !edits };
  for (const part of all("[data-only]")) part.hidden = !has[part.dataset.only];
  const tools = all(".tools label:not([hidden]) input").map(({ value }) => value);
  if (!tools.includes(state.tool)) state.tool = tools[0];
  for (const name of ["step", "tool"]) {
    editor.querySelector(`[name=${name}][value=${state[name]}]`).checked = true;
    for (const part of all(`[data-${name}]`)) part.hidden = !part.dataset[name].split(" ").includes(state[name]);
  }
  for (const slider of all("#tracing input")) slider.value = map.tracing[slider.name];
  byId("guide").textContent = inHand().guide;
  byId("sketching").hidden = !sketch.length;
  byId("undo").ariaDisabled = !state.past.length && !sketch.length;
  byId("redo").ariaDisabled = !state.future.length;
  // Ahead of the first tap, which reports any failure.
  if (state.tool === "trace") study(map).catch(() => {});
}
