// What every part of the editor needs of the page.

import { button, byId, element } from "../../elements.js";
import { sentence } from "../../text.js";

/** What the campaign's rules ask of a map, and the sides and terrain that it offers. */
export const campaign = JSON.parse(byId("editor").dataset.campaign);

export function say(text) {
  byId("said").textContent = text;
}

export function onSubmit(form, act) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act();
  });
}

/** `options` are [value, text] pairs. */
export function fillSelect(select, options) {
  const wanted = JSON.stringify(options);
  if (select.offered === wanted) return;
  select.offered = wanted;
  select.replaceChildren(...options.map(([value, text]) => element("option", { value }, text)));
}

export function chip(text, act, label) {
  return button({ class: "quiet", "aria-label": label }, act, text);
}

export const terrainName = (map, id) => map.terrain[id].name ?? sentence(id);

export const terrainOptions = (map) => Object.keys(map.terrain).map((id) => [id, terrainName(map, id)]);

export const holderOptions = (map) => [...Object.entries(map.sides).map(([id, { name }]) => [id, name]), ["", "Nobody"]];
