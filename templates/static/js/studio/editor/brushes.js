// Painting. A brush is `terrain:ID`, `holder:ID`, or a mark's name.

import { byId, element } from "../../elements.js";
import { foldLoosely } from "../../forms/names.js";
import { titleOf, withRegion } from "../map/model.js";
import { holderOptions, onSubmit, say, terrainName, terrainOptions } from "./page.js";
import { commit, set, state, watch } from "./state.js";
import { holderWash, terrainWash } from "./washes.js";

const worth = byId("worth").querySelector("input");

/** What each brush changes in a region, or why it cannot. */
const STROKES = {
  terrain: (_, terrain) => ({ terrain }),
  holder: (_, holder) => ({ holder }),
  home: ({ home, holder }) => (home || holder ? { home: !home } : "Paint its holder first: a home belongs to a side."),
  source: ({ source, holder }) => (source || holder ? { source: source ? "" : holder } : "Paint its holder first: a source supplies a side."),
  objective: ({ objective }) => ({ objective: !objective }),
  value: () => (worth.reportValidity() ? { value: worth.valueAsNumber } : "Give a whole number to paint."),
};

export function paint(region) {
  const [kind, id] = state.brush.split(/:(.*)/);
  const changes = STROKES[kind](region, id);
  if (typeof changes === "string") return say(changes);
  commit(withRegion(state.map, region.id, changes), { chosen: region.id });
  say(`Painted ${titleOf(region)}.`);
}

export function setUpBrushes() {
  byId("brushes").addEventListener("change", ({ target }) => set({ brush: target.value }));
  onSubmit(byId("new-terrain"), addTerrain);
  watch((before) => {
    const { map } = state;
    if (map.terrain !== before.map?.terrain) offer("terrain", terrainOptions(map), terrainWash);
    if (map.sides !== before.map?.sides) offer("holder", holderOptions(map), holderWash);
    const brushes = [...document.getElementsByName("brush")];
    const brush = brushes.find(({ value }) => value === state.brush) ?? brushes[0];
    [brush.checked, state.brush] = [true, brush.value];
    byId("worth").hidden = state.brush !== "value";
  });
}

function offer(kind, options, wash) {
  const brush = ([id, name]) => {
    const swatch = element("i", wash(state.map, id));
    swatch.classList.add("swatch");
    return element("label", {}, element("input", { type: "radio", name: "brush", value: `${kind}:${id}` }), swatch, name);
  };
  byId(`${kind}-brushes`)?.replaceChildren(...options.map(brush));
}

function addTerrain() {
  const { map } = state;
  const { called, texture } = byId("new-terrain").elements;
  const typed = foldLoosely(called.value);
  const id = Object.keys(map.terrain).find((known) => [known, terrainName(map, known)].map(foldLoosely).includes(typed)) ?? typed;
  const terrain = { ...map.terrain, [id]: { name: called.value.trim(), ...map.terrain[id], texture: texture.value } };
  commit({ ...map, terrain }, { brush: `terrain:${id}` });
  byId("new-terrain").reset();
}
