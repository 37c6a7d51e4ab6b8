// The planner's form. Each control changes the plan, and `#show` brings the page into line with it.

import { fold } from "../forms/campaign.js";
import { setOptions } from "../forms/controls.js";
import { sentence } from "../forms/text.js";
import { ROOT } from "../map/data.js";
import { Answers } from "./answers.js";
import { blankPlan, readLink, reportParams, totalsOf } from "./link.js";
import { whatMoved } from "./moved.js";
import { showOrders } from "./orders.js";
import { PlanMap } from "./plan-map.js";

const STILL = matchMedia("(prefers-reduced-motion: reduce)");

const distinct = (attacks, end) => [...new Set(attacks.map((attack) => attack[end]))];
const chosen = (control) => (control.value === "" ? null : Number(control.value));

export class Planner {
  #form;
  #data;
  #answers;
  #map;
  #plan = blankPlan();
  /** The result on show on the map: "win", "loss" or null. */
  #stake = null;
  #notice = document.querySelector("#moved");

  constructor(form, data) {
    this.#form = form;
    this.#data = data;
    this.#answers = new Answers(data);
    form.hidden = false;
    this.#map = new PlanMap(form.querySelector("svg.map"), (sector) => this.#tap(sector));
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => this.#change(target));
    form.addEventListener("click", ({ target }) => this.#change(target.closest("button[name]")));
    addEventListener("hashchange", () => this.#followLink());
    this.#followLink();
  }

  #followLink() {
    const params = new URLSearchParams(location.hash.slice(1));
    // A fragment such as #main is a place on the page.
    if (location.hash.includes("=")) this.#plan = readLink(params, this.#data.sides, this.#map.painter);
    const plan = this.#plan;
    plan.players = plan.players.map((name) => this.#latestName(name));
    plan.attacker = this.#rolled ?? plan.attacker;
    this.#stake = null;
    this.#map.show(plan, {});
    const moved = whatMoved(params, plan, this.#attack, this.#data, this.#map.painter);
    this.#notice.replaceChildren(...moved);
    this.#notice.hidden = !moved.length;
    if (this.#attack) plan.declared ??= this.#today;
    else if (moved.length || !this.#answers.matching(plan).length) this.#aim({});
    if (plan.from !== null || plan.to !== null) plan.attacker = this.#answers.matching(plan)[0].attacker;
    this.#show();
    this.#focusMap();
    const news = moved.length ? this.#notice : this.#form.querySelector(".ground");
    if (params.has("to") || params.has("from")) news.scrollIntoView({ block: "nearest" });
  }

  #latestName(typed) {
    const isTheirs = ({ name, formerly }) => [name, ...formerly].some((known) => fold(known) === fold(typed));
    return this.#data.players.find(isTheirs)?.name ?? typed;
  }

  get #attack() {
    return this.#answers.find(this.#plan);
  }

  /** The side that the dice give the initiative to: null for a tie, undefined until both are rolled. */
  get #rolled() {
    const [first, second] = this.#plan.rolls;
    return this.#data.initiative[first - 1]?.[second - 1];
  }

  get #today() {
    // Swedish dates are written as in ISO 8601.
    return this.#data.today ?? new Date().toLocaleDateString("sv", { timeZone: this.#data.timeZone });
  }

  #change(control) {
    const plan = this.#plan;
    const both = () => [...this.#form.elements[control.name]].map((each) => (each.validity.valid ? each.value : ""));
    const actions = {
      player: () => (plan.players = both()),
      die: () => this.#setDice(both()),
      roll: () => {
        this.#setDice(plan.rolls.map(() => String(1 + Math.floor(6 * Math.random()))));
        if (!STILL.matches) for (const die of this.#form.elements.die) die.animate({ rotate: ["-1turn", "0turn"] }, 350);
      },
      initiative: () => {
        plan.rolls = ["", ""];
        this.#setAttacker(chosen(control));
      },
      from: () => this.#choose("from", chosen(control)),
      to: () => this.#choose("to", chosen(control)),
      clear: () => {
        this.#aim({});
        plan.attacker = this.#rolled ?? null;
        this.#focusMap();
      },
      stake: () => {
        this.#stake = this.#stake === control.value ? null : control.value;
        this.#focusMap();
      },
      vehicles: () => (plan.vehicles = both().map((count) => count && String(Number(count)))),
      scenario: () => (plan.scenario = chosen(control)),
    };
    if (!actions[control?.name]) return;
    actions[control.name]();
    this.#commit();
  }

  #tap({ index, name }) {
    const { attacker } = this.#plan;
    const holder = this.#map.holder(index);
    const end = (attacker ?? holder) === holder ? "from" : "to";
    if (this.#answers.matching({ attacker, [end]: index }).length) {
      this.#choose(end, index);
      this.#commit();
      this.#form.querySelector(".ground").scrollIntoView({ block: "nearest", behavior: STILL.matches ? "auto" : "smooth" });
    } else {
      const side = this.#data.sides[attacker ?? holder].adjective;
      this.#show(`No ${side} attack can ${end === "from" ? "start from" : "reach"} ${name}. `);
    }
  }

  #setDice(rolls) {
    this.#plan.rolls = rolls;
    if (this.#rolled !== undefined) this.#setAttacker(this.#rolled);
  }

  #setAttacker(side) {
    if (side !== this.#plan.attacker) this.#aim({});
    this.#plan.attacker = side;
    this.#focusMap();
  }

  /** Sets one end of the attack, and keeps the other if the two go together. */
  #choose(end, index) {
    const { attacker, from, to } = this.#plan;
    const ends = { from, to, [end]: index };
    const open = this.#answers.matching({ attacker, [end]: index });
    if (this.#answers.matching({ attacker, ...ends }).length) this.#aim(ends);
    else this.#aim({ [end]: index });
    if (index !== null) this.#plan.attacker = open[0].attacker;
    if (index !== null && end === "to" && open.length === 1) this.#aim(open[0]);
    this.#focusMap();
  }

  #aim({ from = null, to = null }) {
    const plan = this.#plan;
    if (from === plan.from && to === plan.to) return;
    if (this.#attack?.paradrop) plan.vehicles[plan.attacker] = "";
    Object.assign(plan, { from, to });
    plan.declared = this.#attack ? this.#today : null;
    this.#stake = null;
  }

  #focusMap() {
    const { from, to } = this.#plan;
    const changes = this.#attack?.[this.#stake]?.changes.map(([index]) => index) ?? [];
    const open = from === null && to === null ? [] : this.#answers.matching(this.#plan);
    const near = open.filter(({ paradrop }) => !paradrop || from === null || to !== null);
    this.#map.focusOn([...distinct(near, "from"), ...distinct(near, "to"), ...changes]);
  }

  #commit() {
    this.#notice.hidden = true;
    history.replaceState(null, "", this.#show());
  }

  /** Returns the plan's link. */
  #show(refusal = "") {
    const [form, plan, attack] = [this.#form, this.#plan, this.#attack];
    this.#showMuster();
    this.#showEnds(refusal);
    form.querySelector("#orders").hidden = form.querySelector("#stakes").hidden = !attack;
    if (attack) {
      showOrders(form, plan, attack, this.#data, this.#map.painter);
      this.#showVehicles(attack);
    }
    for (const button of form.elements.stake) button.setAttribute("aria-pressed", button.value === this.#stake);

    const params = reportParams(plan, attack, this.#data.sides, this.#map.painter);
    form.querySelector("#report").href = `${ROOT}report/#${params}`;
    if (attack) params.set("seen", totalsOf(attack));
    const link = new URL(location);
    link.hash = params;
    form.querySelector("#plan-link").value = link;
    return link;
  }

  #showMuster() {
    const { elements } = this.#form;
    const { players, rolls, attacker } = this.#plan;
    const { sides } = this.#data;
    sides.forEach(({ id, name: sideName }, side) => {
      const roster = this.#data.players.filter(({ name }) => name !== players[1 - side]);
      const group = (own) => roster.filter((player) => (player.side === id) === own);
      const options = [
        ...group(true).map(({ name }) => [name, name, sideName]),
        ...group(false).map(({ name }) => [name, name, "Others"]),
      ];
      // Someone named in a link may be waiting for their join to be merged.
      if (players[side] && !options.some(([name]) => name === players[side])) options.push([players[side], players[side]]);
      setOptions(elements.player[side], options);
      elements.player[side].value = players[side];
      elements.die[side].value = rolls[side];
      elements.initiative[side].checked = side === attacker;
    });
    const dice = sides.map(({ name, bonus }, side) => `${name} ${rolls[side]}${bonus ? ` + ${bonus}` : ""}`).join(", ");
    const verdict = this.#rolled === null ? "a tie, so roll again" : `${sides[this.#rolled]?.adjective} initiative`;
    this.#form.querySelector("#dice-verdict").textContent =
      this.#rolled === undefined ? "Roll, enter your own dice, or pick a side." : `${dice}: ${verdict}.`;
  }

  #showEnds(refusal) {
    const { attacker, from, to } = this.#plan;
    const { sides, paradrop } = this.#data;
    const { sectors } = this.#map.painter;
    const origins = this.#answers.matching({ attacker, to: from === null ? to : null });
    const targets = this.#answers.matching({ attacker, from });
    const overland = distinct(targets.filter((attack) => !attack.paradrop), "to");
    const zones = distinct(targets.filter((attack) => attack.paradrop), "to");
    const options = (indices, group) =>
      indices
        .map((index) => [index, sectors[index].name, group ?? sides[this.#map.holder(index)].name])
        .sort((a, b) => a[1].localeCompare(b[1], "en", { numeric: true }));
    const { elements } = this.#form;
    setOptions(elements.from, options(distinct(origins, "from")));
    setOptions(elements.to, [...options(overland), ...options(zones, `By ${paradrop}`)]);
    [elements.from.value, elements.to.value] = [from ?? "", to ?? ""];

    const side = sides[attacker]?.adjective;
    let [prompt, offered] = ["Tap either result below to see it on the map.", {}];
    if (this.#stake) {
      prompt = `The map after the ${sides[this.#stake === "win" ? attacker : 1 - attacker].adjective} side wins.`;
    } else if (!origins.length) {
      prompt = sentence(`no ${side ?? "legal"} attack is open.`);
    } else if (from === null) {
      prompt = `Tap where the ${side ? `${side} ` : ""}attack starts.`;
      offered = { open: side ? distinct(origins, "from") : [] };
    } else if (to === null) {
      prompt = `Tap the target.${zones.length ? ` A dotted ring means a ${paradrop}.` : ""}`;
      offered = { zone: zones, open: overland };
    }
    this.#form.querySelector("#prompt").textContent = refusal + prompt;
    this.#map.show(this.#plan, offered, this.#attack, this.#stake);
  }

  #showVehicles(attack) {
    const { elements } = this.#form;
    const plan = this.#plan;
    const { sides, scenario, paradrop } = this.#data;
    if (attack.paradrop) plan.vehicles[attack.attacker] = "0";
    elements.vehicles.forEach((input, side) => {
      input.readOnly = Boolean(attack.paradrop) && side === attack.attacker;
      if (input !== document.activeElement || input.readOnly) input.value = plan.vehicles[side];
    });
    const [first, second] = plan.vehicles;
    const byCount = first && second ? scenario[Math.sign(first - second) + 1] : undefined;
    if (byCount !== null) plan.scenario = null;
    this.#form.querySelector("#tie").hidden = byCount !== null;
    elements.scenario.forEach((radio, side) => (radio.checked = side === plan.scenario));
    const side = sides[byCount ?? plan.scenario];
    const ask = `${attack.paradrop ? `A ${paradrop} brings no vehicles. ` : ""}Count vehicles to find the scenario attacker.`;
    this.#form.querySelector("#scenario").textContent = side ? `Scenario attacker: ${side.name}.` : byCount === null ? "" : ask;
  }
}
