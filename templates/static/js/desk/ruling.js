// desk/ruling/

import { fold } from "../forms/campaign.js";
import { setOptions } from "../forms/controls.js";
import { recordForm } from "../forms/form.js";
import { offerMenu } from "../forms/menu.js";
import { counted } from "../forms/text.js";

let known;

/** By folded id: the id itself, and which of the data's lists has it. */
function knownIds(data) {
  const entries = (list) => data[list].map((id) => [fold(id), { id, list }]);
  return (known ??= new Map(["games", "others", "voided"].flatMap(entries)));
}

/** A whole file name or path serves as its id. */
function find(typed, data) {
  return knownIds(data).get(fold(typed.replace(/^.*\/|\.ya?ml$/gi, "")));
}

function prefill(params) {
  const about = ["void", "uphold", "sector", "coins"].find((key) => params.has(key));
  if (about || params.has("player")) params.set("_about", about ?? "coins");
}

function arrange({ _about: about }, { form, campaign, data }) {
  if (about === "void" || about === "uphold") {
    const offered = data.offered.filter(([id]) => about === "void" || find(id, data)?.list === "games");
    offerMenu(form.elements[about], offered, { prompt: "Choose…", other: "Another, by its file's name…" });
  } else if (about === "sector") {
    const byName = new Intl.Collator("en", { numeric: true }).compare;
    const sectors = campaign.sectors.map(({ code, name }) => [code, name]);
    setOptions(form.elements.sector, sectors.sort((a, b) => byName(a[1], b[1])));
    setOptions(form.elements.holder, campaign.sides.map(({ id, name }) => [id, name]), "No change");
    const now = data.sectors[form.elements.sector.value];
    form.querySelector("#sector-now").textContent = now ? describe(now, campaign) : "";
  }
}

function describe({ holder, markers, supplied, airhead }, campaign) {
  const supply = airhead ? "a supply source" : supplied ? "supplied" : "cut off";
  return `Now ${campaign.side(holder).adjective}, ${supply}, with ${counted(markers, "marker")}.`;
}

function record(values, { data }) {
  for (const key of ["void", "uphold"]) values[key] &&= find(values[key], data)?.id ?? values[key];
  return values;
}

function checkId(key, id, say, data) {
  const list = find(id, data)?.list;
  if (!list) say.fault(key, "No record on the site has this id. It is the file's name, without .yaml.");
  else if (list === "voided") say.fault(key, "This is void already. To bring it back, void that ruling.");
  else if (key === "uphold" && list !== "games") {
    say.fault(key, "This is not a game, or has a fault that no ruling excuses. Edit its file instead.");
  } else if (data.reliedOn.includes(id)) {
    say.fault(key, "This player's games and claims need their join. Make them inactive instead.");
  }
}

function checkSector({ sector, holder, markers, airhead }, say, { campaign, data }) {
  const now = data.sectors[sector];
  const changesHands = holder && holder !== now.holder;
  if (!changesHands && markers === undefined && airhead === undefined) {
    say.fault("holder", "Nothing changes. Give another holder, or a number of markers.");
  }
  if (changesHands && now.landing) say.fault("holder", `A ${campaign.words.landing} never changes hands.`);
  if (markers && !now.supplied && !changesHands && !airhead) {
    say.warn("markers", "This sector is cut off, so it will not keep them.");
  }
  if (airhead && (holder ?? now.holder) !== data.dropSide) {
    say.fault("airhead", `Only the ${campaign.side(data.dropSide).adjective} side can have one.`);
  }
}

function check(ruling, say, context) {
  for (const key of ["void", "uphold"]) if (ruling[key]) checkId(key, ruling[key], say, context.data);
  if (ruling.coins === 0) say.fault("coins", "That changes nothing. Give another number.");
  if (ruling.sector) checkSector(ruling, say, context);
}

recordForm({
  data: "desk/ruling",
  prefill,
  arrange,
  record,
  check,
  name: (ruling, { values }) => [values._about, ruling.sector ?? ruling.player],
});
