// Sets the controls that belong to a plan's seats: who plays, their dice and their vehicles.

import { element } from "../elements.js";
import { setOptions } from "../forms/controls.js";
import { quantityText } from "../rules/words.js";
import { alphabetical, counted } from "../text.js";
import { chip } from "./orders.js";

/** Calls `show(row, seat, place)` with a copy of a template for each seat. Rows stay, to keep the focus. */
function eachRow(parent, template, seats, show) {
  const rows = [...parent.querySelectorAll(":scope > [data-seat]")];
  for (const row of rows.slice(seats.length)) row.remove();
  seats.forEach((seat, place) => {
    const row = rows[place] ?? parent.appendChild(document.querySelector(template).content.firstElementChild.cloneNode(true));
    row.dataset.seat = place;
    show(row, seat, place);
  });
}

/** Gives a row's part its label, and returns its control. */
function labelled(part, ...words) {
  part.querySelector("span").replaceChildren(...words);
  return part.querySelector("[name]");
}

export function showMuster(form, plan, mine) {
  const { rules, lookups, seats } = plan;
  eachRow(form.querySelector("#seats"), "#seat", seats, (row, seat, place) => {
    const part = (name) => row.querySelector(`[data-part=${name}]`);
    const owner = rules.owner(seat.owner);
    const role = place ? `Opponent${place > 1 ? ` ${place}` : ""}` : rules.playersOwn ? "Player" : "Side";
    part("owner").hidden = plan.isDuel;
    choose(labelled(part("owner"), role), ownerOptions(plan, place, mine), seat.owner ?? "");
    for (const name of ["player", "die", "initiative"]) if (part(name)) part(name).hidden = !owner;
    row.querySelector("[name=leave]").hidden = seats.length < 3;
    part("facts").textContent = owner ? facts(seat, plan) : "";
    if (!owner) return;
    if (part("player")) choose(labelled(part("player"), `${owner.adjective} player`), playerOptions(seat, plan), seat.player);
    if (part("die")) {
      const bonus = owner.id === lookups.dice.favoured && lookups.dice.bonus ? ` +${lookups.dice.bonus}` : "";
      labelled(part("die"), element("span", { class: "unseen" }, `${owner.adjective} `), `die${bonus}`).value = seat.roll;
    }
    if (part("initiative")) {
      part("initiative").style.cssText = chip(owner.id, rules).style.cssText;
      labelled(part("initiative"), `${owner.adjective} ${lookups.dice ? "initiative" : "attack"}`).checked = owner.id === plan.attacker;
    }
  });
  form.elements.add.hidden = seats.length >= rules.owners.length || plan.owners.length < seats.length;
  if (lookups.dice) form.querySelector("#dice-verdict").textContent = verdict(plan);
}

function choose(select, options, value) {
  setOptions(select, options);
  select.value = value;
}

/** I come first, and then whoever the first seat has lately played. */
function ownerOptions(plan, place, mine) {
  const { rules, lookups, seats } = plan;
  if (!rules.playersOwn) return rules.owners.map(({ id, name }) => [id, name]);
  const offered = new Set([...lookups.players.map(({ owner }) => owner), ...plan.owners]);
  const likely = [...new Set([mine, ...((place && plan.playerIn(seats[0])?.recent) || [])])].filter(
    (id) => offered.has(id) && !(place && id === seats[0].owner),
  );
  const options = (ids, group) => ids.filter((id) => rules.owner(id)).map((id) => [id, rules.owner(id).name, group]);
  const others = options([...offered].filter((id) => !likely.includes(id)), likely.length ? "Others" : undefined);
  return [...options(likely), ...alphabetical(others)];
}

function playerOptions(seat, { rules, lookups, seats }) {
  const free = lookups.players.filter(({ name }) => !seats.some((other) => other !== seat && other.player === name));
  const options = [
    ...free.filter(({ owner }) => owner === seat.owner).map(({ name }) => [name, name, rules.owner(seat.owner).name]),
    ...free.filter(({ owner }) => owner !== seat.owner).map(({ name }) => [name, name, "Others"]),
  ];
  if (seat.player && !options.some(([name]) => name === seat.player)) options.push([seat.player, seat.player]);
  return options;
}

function facts(seat, plan) {
  const { balances } = plan.rules.owner(seat.owner);
  const left = plan.playerIn(seat)?.attacksLeft;
  const held = plan.rules.resources.map((unit) => quantityText(balances[unit.id], unit));
  return [...held, ...(left === undefined ? [] : [`${counted(left, "attack")} left`])].join(" · ");
}

function verdict({ rules, lookups: { dice }, seats, rolled }) {
  if (rolled === undefined) return "Roll, enter your own dice, or pick a side.";
  const told = ({ owner, roll }) => `${rules.owner(owner).name} ${roll}${owner === dice.favoured && dice.bonus ? ` + ${dice.bonus}` : ""}`;
  const outcome = rolled ? `${rules.owner(rolled).adjective} initiative` : "a tie, so roll again";
  return `${seats.filter(({ owner }) => owner).map(told).join(", ")}: ${outcome}.`;
}

export function showVehicles(form, plan) {
  const { rules, seats, attack, outnumbering } = plan;
  eachRow(form.querySelector("#vehicles"), "#count", seats, (row, { owner, vehicles }) => {
    row.hidden = !owner;
    const input = labelled(row, `${rules.owner(owner)?.adjective} vehicles`);
    input.readOnly = attack.paradrop && owner === attack.attacker;
    if (input !== document.activeElement || input.readOnly) input.value = vehicles;
  });
  eachRow(form.querySelector("#tie"), "#tie-choice", seats, (row, { owner }) => {
    row.hidden = !owner;
    if (owner) row.style.cssText = chip(owner, rules).style.cssText;
    labelled(row, rules.owner(owner)?.name).checked = owner === plan.scenario;
  });
  const attacking = rules.owner(outnumbering ?? plan.scenario);
  const lines = [
    attack.paradrop && `No vehicles come by ${plan.lookups.dropWord}.`,
    outnumbering === undefined && "Count vehicles to find the scenario attacker.",
    attacking && `Scenario attacker: ${attacking.name}.`,
  ];
  form.querySelector("#scenario").textContent = lines.filter(Boolean).join(" ");
  form.querySelector("#tie").hidden = outnumbering !== null;
}
