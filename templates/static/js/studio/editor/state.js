// The map, its undo history, and what the organiser has in hand.

import { byId } from "../../elements.js";
import { regionOf } from "../map/model.js";
import { keepDraft } from "./draft.js";
import { say } from "./page.js";

const UNDOS = 200;

export const state = { map: null, step: "shape", tool: "select", brush: "", chosen: null, sketch: [], past: [], future: [] };
const watchers = [];
let lastRun;

/** `watcher` is called after each change, with the state as it was before. */
export const watch = (watcher) => watchers.push(watcher);

export function set(changes) {
  const before = { ...state };
  Object.assign(state, changes);
  if (!regionOf(state.map, state.chosen)) state.chosen = null;
  for (const watcher of watchers) watcher(before);
  if (state.map !== before.map) keepDraft(state.map).then(() => showKept(true), () => showKept(false));
}

export function showKept(isKept) {
  byId("unkept").hidden = isKept;
}

/** Changes with the same `run`, such as the letters of a name, are undone together. */
export function commit(map, changes = {}, run = undefined) {
  const isNewStep = state.map && !(run && run === lastRun);
  lastRun = run;
  set({ ...changes, map, future: [], past: isNewStep ? [...state.past.slice(-UNDOS), state.map] : state.past });
}

function travel(from, to, word) {
  if (!state[from].length) return;
  lastRun = undefined;
  set({ map: state[from].at(-1), [from]: state[from].slice(0, -1), [to]: [...state[to], state.map], sketch: [] });
  say(word);
}

let turn = Promise.resolve();
let waiting = 0;

/** Runs after whatever the tracer is still doing, so that quick taps are all answered, in order. */
export function inTurn(act) {
  byId("stage").ariaBusy = String(++waiting > 0);
  turn = turn
    .then(act)
    .catch((error) => say(`That failed, and the map is as it was. Reload the page, and try again. (${error.message})`))
    .finally(() => (byId("stage").ariaBusy = String(--waiting > 0)));
}

export const undo = () => inTurn(() => (state.sketch.length ? set({ sketch: state.sketch.slice(0, -1) }) : travel("past", "future", "Undone.")));
export const redo = () => inTurn(() => travel("future", "past", "Redone."));
