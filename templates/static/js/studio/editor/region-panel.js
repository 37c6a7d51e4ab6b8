// The chosen region: its name, details and neighbours.

import { byId } from "../../elements.js";
import { counted } from "../../text.js";
import { neighboursOf, regionOf, titleOf, withBorderToggled, withRegion } from "../map/model.js";
import { chip, fillSelect, holderOptions, onSubmit, terrainOptions } from "./page.js";
import { commit, set, state, watch } from "./state.js";

const form = byId("region");
const fields = form.elements;
const another = byId("new-border").querySelector("select");
let typedAhead = { text: "" };

/** A finger is left to tap the field, since a keyboard that rose unasked would hide the map. */
export function askForName(isTouch, typed = "") {
  if (!state.chosen || isTouch) return;
  if (typed) commit(withRegion(state.map, state.chosen, { name: typed.slice(0, fields.name.maxLength) }), {}, `name ${state.chosen}`);
  fields.name.focus({ preventScroll: true });
  if (!typed) fields.name.select();
}

/** Its `text` gathers what is typed from now until the tracer answers, or the next tap. */
export function listenForName() {
  return (typedAhead = { text: "" });
}

function typeAhead(event) {
  const { key } = event;
  const isLetter = [...key].length === 1 && !event.ctrlKey && !event.metaKey;
  const isName = typedAhead.text ? isLetter || key === "Enter" || key === "Backspace" : isLetter && /[\p{L}\p{N}]/u.test(key);
  if (byId("stage").ariaBusy !== "true" || !isName) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (key !== "Enter") typedAhead.text = isLetter ? typedAhead.text + key : typedAhead.text.slice(0, -1);
}

export function setUpRegionPanel() {
  byId("stage").addEventListener("keydown", typeAhead, { capture: true });
  byId("chosen").addEventListener("change", ({ target }) => set({ chosen: Number(target.value) }));
  form.addEventListener("input", ({ target }) => {
    if (!target.validity.valid) return;
    const value = { checkbox: target.checked, number: target.valueAsNumber }[target.type] ?? target.value;
    commit(withRegion(state.map, state.chosen, { [target.name]: value }), {}, `${target.name} ${state.chosen}`);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault();
    if (event.target.reportValidity()) byId("stage").focus({ preventScroll: true });
  });
  onSubmit(byId("new-border"), () => toggleBorder(Number(another.value)));
  watch(show);
}

function toggleBorder(id) {
  commit(withBorderToggled(state.map, [state.chosen, id]));
  another.focus();
}

const asOptions = (regions) => regions.map((region) => [region.id, titleOf(region)]);

function show() {
  const { map, chosen } = state;
  byId("tally").textContent = `${counted(map.regions.length, map.isStars ? "star" : "region")}, ${counted(map.borders.length, "border")}`;
  fillSelect(byId("chosen"), [["", "None chosen"], ...asOptions(map.regions)]);
  byId("chosen").value = chosen ?? "";
  const region = regionOf(map, chosen);
  form.hidden = byId("neighbours").hidden = byId("new-border").hidden = !region;
  if (!region) return;

  fillSelect(fields.terrain, terrainOptions(map));
  if (fields.holder) fillSelect(fields.holder, holderOptions(map));
  fields.name.placeholder = region.code;
  for (const field of fields) {
    const value = region[field.name] ?? "";
    if (field.type === "checkbox") field.checked = Boolean(value);
    else if (field.value !== String(value)) field.value = value;
  }

  const neighbours = neighboursOf(map, chosen);
  const remover = ([id, title]) => chip(`${title} ×`, () => toggleBorder(id), `Remove the border with ${title}`);
  byId("neighbours").replaceChildren(...asOptions(neighbours.map((id) => regionOf(map, id))).map(remover));
  fillSelect(another, [["", "Choose…"], ...asOptions(map.regions.filter(({ id }) => id !== chosen && !neighbours.includes(id)))]);
}
