// Writes out a complete plan: both sides' modifiers and rerolls, and what is at stake.

import { sentence } from "../forms/text.js";
import { element } from "../map/elements.js";

export function signed(number) {
  return number > 0 ? `+${number}` : String(number).replace("-", "−");
}

export function showOrders(form, plan, attack, data, painter) {
  const { sides, terrain, terrainOf } = data;
  const [from, to] = [painter.sectors[attack.from], painter.sectors[attack.to]];
  const how = `${sides[attack.attacker].adjective} ${attack.paradrop ? data.paradrop : "attack"}`;
  const ground = terrain[terrainOf[attack.to]];
  form.querySelector("#order-title").textContent = `${how} on ${to.name} from ${from.name}`;
  form.querySelector("#terrain").textContent = `${ground.name}. ${ground.table}`;
  form
    .querySelector("#forces")
    .replaceChildren(...sides.map((_, side) => force(side, plan, attack, data)));
  for (const button of form.elements.stake) {
    const winner = sides[button.value === "win" ? attack.attacker : 1 - attack.attacker];
    button.replaceChildren(
      element("b", {}, `${winner.adjective} win`),
      element("span", {}, ` ${attack[button.value].effects.map(sentence).join(". ")}.`),
    );
  }
}

function force(side, plan, attack, { sides, players }) {
  const { id, name } = sides[side];
  const player = players.find((candidate) => candidate.name === plan.players[side]);
  const modifier = (label, { total, items }) => figure(label, signed(total), ...items.map(item));
  return element(
    "section",
    { class: "force", "aria-label": `${name}: modifiers` },
    element("span", { class: `side ${side ? "second" : "first"} side-${id}` }, name),
    element(
      "h3",
      {},
      plan.players[side],
      element("small", {}, side === attack.attacker ? " attacking" : " defending"),
    ),
    element(
      "dl",
      {},
      modifier("Break Limit", attack.breakLimit[side]),
      modifier("Morale", attack.morale[side]),
      player
        ? figure("Rerolls", String(player.rerolls))
        : figure("Rerolls", "?", [plan.players[side] ? "Not on the roster." : "Choose a player."]),
    ),
  );
}

function item([amount, name, why]) {
  return [element("b", {}, `${signed(amount)} ${name}`), ` ${why}`];
}

function figure(label, value, ...reasons) {
  return element(
    "div",
    {},
    element("dt", {}, label),
    element("dd", { class: "total" }, value),
    ...reasons.map((parts) => element("dd", {}, ...parts)),
  );
}
