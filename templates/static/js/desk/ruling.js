// desk/ruling/

import { setOptions } from "../forms/controls.js";
import { offerMenu } from "../forms/menu.js";
import { fold } from "../forms/names.js";
import { NOBODY } from "../rules/board.js";
import { alphabetical, counted, longDate } from "../text.js";
import { boardCaveats, boardEffect, comesLast, landOf, ownerNamed, ownerOf, ownerOptions, ruled, stateWords } from "./board.js";
import { deskForm, otherSeason, raffleCaveat } from "./effect.js";
import { arrangeResource, checkResource, resourceEffect } from "./resources.js";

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

function prefill(params, { data }) {
  const about = ["void", "uphold", "sector", "resource", "coins"].find((key) => params.has(key));
  if (about || params.has("player")) params.set("_about", about ?? (data.resources.length ? "resource" : "coins"));
}

function arrange(values, context) {
  const [{ _about: about }, { form, data }] = [values, context];
  if (about === "void" || about === "uphold") {
    const offered = data.offered.filter(([id]) => about === "void" || data.upholdable.includes(id));
    const prompt = offered.length ? "Choose…" : "None needs it";
    offerMenu(form.elements[about], offered, { prompt, other: "Another, by its file's name…" });
  } else if (about === "sector") {
    setOptions(form.elements.sector, alphabetical(data.land.ground.map(({ code, name }) => [code, name])));
    setOptions(form.elements.holder, [...ownerOptions(data), [NOBODY, "Nobody: neutral"]], "No change");
    const now = data.land.board[form.elements.sector.value];
    form.querySelector("#sector-now").textContent = now ? `Now ${stateWords(now, data)}.` : "";
  } else if (about === "resource") {
    arrangeResource(values, context);
  }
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
    say.fault(key, "This player's other records need their join. Make them inactive instead.");
  }
}

/** Whether the ruling acts on the map as it stands, and not on an earlier one. */
const isCurrent = (ruling, context) => comesLast(ruling, context.data.latest) && !otherSeason(ruling, context);

function checkSector(ruling, say, context) {
  const [{ sector, holder, markers, airhead }, { data }] = [ruling, context];
  const land = landOf(data);
  if (holder && ownerNamed(holder, context)?.id !== land.holder(sector) && land.sectors.get(sector).home) {
    say.fault("holder", `This is ${land.aHome}, which never changes hands.`);
  }
  if (!holder && markers === undefined && airhead === undefined) {
    say.fault("holder", `Nothing changes. Give another holder${data.hasMarkers ? ", or a number of markers" : ""}.`);
  }
  if (!isCurrent(ruling, context)) return;
  const after = ruled({ [sector]: ruling }, context);
  if (markers && !after[sector].supplied) {
    say.fault("markers", `It would be ${after[sector].holder ? "cut off" : "neutral"}, so it cannot hold markers.`);
  }
  if (airhead && !after[sector].airhead) {
    say.fault("airhead", `Only the ${ownerOf(land.dropSide, data).adjective} side can have one.`);
  }
  if (!boardEffect(after, data).length) say.fault("holder", "Nothing changes: it is so already.");
}

/** The player's coins today, without the ruling and with it. Null if a later season wipes them. */
function balances({ player, coins, date }, { campaign, data }) {
  if (data.resets.some((day) => day > date && day <= campaign.today())) return null;
  const [, before = 0] = data.coins.find(([name]) => name === campaign.player(player)?.name) ?? [];
  return [before, before + coins];
}

function check(ruling, say, context) {
  for (const key of ["void", "uphold"]) if (ruling[key]) checkId(key, ruling[key], say, context.data);
  if (ruling.coins === 0) say.fault("coins", "That changes nothing. Give another number.");
  if (ruling.player && ruling.coins < 0) {
    const [before, after] = balances(ruling, context) ?? [];
    if (after < 0) say.warn("coins", `${ruling.player} has only ${counted(before, "coin")}, so this goes below 0.`);
  }
  if (ruling.resource) checkResource(ruling, say, context);
  if (ruling.sector) checkSector(ruling, say, context);
}

function* verdictEffect(key, id, { data }) {
  if (!find(id, data)) return;
  const [, label = id] = data.offered.find(([offered]) => offered === id) ?? [];
  yield `“${label}” ${key === "void" ? "is skipped, as if it had never been filed" : "stands as if it were legal"}`;
  const trial = data.trials.find((tried) => tried[key] === id);
  if (!trial) {
    yield "Every later record is judged afresh. The site has not worked that out for this record";
    yield "To see the result first, commit this as a pull request, and read its review";
    return;
  }
  const lines = [...boardEffect(trial.board, data), ...trial.lines];
  yield* lines.length ? lines : ["The standings and the other records stay as they are"];
}

function* coinsEffect(ruling, context) {
  const [before, after] = balances(ruling, context) ?? [];
  const name = context.campaign.player(ruling.player)?.name ?? ruling.player;
  if (after === undefined) yield `${name}'s coins today stay as they are, since a later season started them from 0`;
  else yield `${name} goes from ${before} to ${counted(after, "coin")}${after < 0 ? ", below 0" : ""}`;
  yield* raffleCaveat(ruling, context.data);
}

function* sectorEffect(ruling, context) {
  const { campaign, data } = context;
  if (isCurrent(ruling, context)) {
    yield* boardEffect(ruled({ [ruling.sector]: ruling }, context), data);
    yield* boardCaveats(ruling, data, campaign);
  } else {
    yield `This acts on the map as it was on ${longDate(ruling.date)}, which this page cannot show`;
    yield "Later games and rulings are judged afresh, and may undo it";
  }
}

function* effect(ruling, context) {
  for (const key of ["void", "uphold"]) if (ruling[key]) yield* verdictEffect(key, ruling[key], context);
  if (ruling.player && ruling.coins) yield* coinsEffect(ruling, context);
  if (ruling.resource) yield* resourceEffect(ruling, context);
  if (ruling.sector) yield* sectorEffect(ruling, context);
}

export default deskForm({
  data: "desk/ruling",
  prefill,
  arrange,
  clockFits: (time, { date, _about: about }, { data }) =>
    comesLast({ date, time }, about === "resource" ? data.lastPaid : data.latest),
  record,
  check,
  effect,
  name: (ruling, { values }) => [values._about, ruling.sector ?? ruling.player ?? ruling.side],
});
