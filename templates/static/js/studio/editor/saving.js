// What is still wrong, the file, and what to do with it.

import { byId, element } from "../../elements.js";
import { faultsOf, holesIn } from "../map/checks.js";
import { fileNameOf, folderOf, written } from "../map/file.js";
import { titleOf } from "../map/model.js";
import { campaign, chip, onSubmit } from "./page.js";
import { askForName } from "./region-panel.js";
import { commit, inTurn, set, state, watch } from "./state.js";

const REGIONS_SHOWN = 8;
const form = byId("saving");
const { title, labels } = form.elements;
let saved;

export function setUpSaving() {
  form.addEventListener("input", () => {
    // A map that is not yet the campaign's takes its folder from its title.
    const name = title.value === state.map.title || state.map.edits ? state.map.name : "";
    commit({ ...state.map, name, title: title.value, labels: labels.checked }, {}, "saving");
  });
  onSubmit(form, () => inTurn(save));
  watch(() => state.step === "save" && show());
}

function show() {
  const { map } = state;
  const faults = faultsOf(map, campaign);
  byId("verdict").textContent = faults.length ? "Still to do" : "Ready to save";
  byId("faults").replaceChildren(...faults.map(fault));
  const holes = holesIn(map).length;
  const pieces = holes === 1 ? "One piece inside the land belongs" : `${holes} pieces inside the land belong`;
  byId("holes").textContent = holes ? `${pieces} to no region, as outlined. That suits a lake; anything else, trace or merge under Shape.` : "";
  form.querySelector("button").textContent = faults.length ? "Save it unfinished" : "Save the map";
  if (title.value !== map.title) title.value = map.title;
  labels.checked = map.labels;
  byId("unfinished").hidden = !faults.length;
  byId("next").hidden = saved !== map;
}

function fault({ text, regions, step }) {
  const mend = ({ id }) => {
    set({ step, tool: "select", chosen: id });
    askForName(false);
  };
  const chips = regions.slice(0, REGIONS_SHOWN).map((region) => chip(titleOf(region), () => mend(region)));
  const more = regions.length > REGIONS_SHOWN && `and ${regions.length - REGIONS_SHOWN} more`;
  return element("li", {}, text, regions.length && element("div", { class: "chips" }, ...chips, more));
}

async function save() {
  const { map } = state;
  const [file, folder] = [fileNameOf(map), folderOf(map)];
  const link = element("a", { href: URL.createObjectURL(await written(map, campaign)), download: file });
  link.click();
  for (const blank of document.querySelectorAll("[data-file]")) blank.textContent = file;
  for (const blank of document.querySelectorAll("[data-folder]")) blank.textContent = folder;
  const word = (text) => (/^[\w.-]+$/.test(text) ? text : `"${text}"`);
  byId("command").textContent = `sitrep map ${word(folder)} --studio ${word(file)}`;
  saved = map;
  show();
  byId("next").focus();
}
