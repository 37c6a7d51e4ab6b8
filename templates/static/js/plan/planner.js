// The planner's form. Each control changes the plan, and `#show` redraws the page from it.

import { clockIn } from "../forms/campaign.js";
import { playerNames } from "../forms/names.js";
import { me } from "../me.js";
import { ROOT } from "../site.js";
import { showEnds } from "./aiming.js";
import { readLink, reportParams, totalsOf } from "./link.js";
import { notJoined, whatMoved } from "./moved.js";
import { showMuster, showVehicles } from "./muster.js";
import { showOrders } from "./orders.js";
import { PlanMap } from "./plan-map.js";
import { Plan, distinct, seatFor } from "./plan.js";

const STILL = matchMedia("(prefers-reduced-motion: reduce)");

export class Planner {
  #form;
  #plan;
  #map;
  /** My entry in the roster. */
  #me;
  /** The winner whose result is on show on the map. */
  #stake = null;
  #notice = document.querySelector("#moved");

  constructor(form, rules, lookups) {
    this.#form = form;
    this.#plan = new Plan(rules, lookups);
    this.#me = playerNames(lookups.players).find(me()?.name ?? "");
    form.hidden = false;
    if (this.#plan.land) this.#map = new PlanMap(form.querySelector("svg.map"), (sector) => this.#tap(sector));
    document.querySelector("#stale").hidden = this.#today <= rules.until;
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => this.#change(target));
    form.addEventListener("click", ({ target }) => this.#change(target.closest("button[name]")));
    document.querySelector(".every-attack")?.addEventListener("click", (event) => this.#pickFromList(event));
    // A fragment such as #main is a place on the page.
    addEventListener("hashchange", () => location.hash.includes("=") && this.#followLink());
    this.#followLink();
  }

  get #today() {
    const { today, timeZone } = this.#plan.lookups;
    return today ?? clockIn(timeZone).date;
  }

  #followLink() {
    const params = new URLSearchParams(location.hash.slice(1));
    const plan = (this.#plan = new Plan(this.#plan.rules, this.#plan.lookups));
    this.#stake = null;
    const strangers = readLink(params, plan);
    const attackers = plan.from || plan.to ? distinct(plan.matching(), "attacker") : [];
    if (attackers.length === 1) plan.attacker = attackers[0];
    const moved = [...strangers.map(notJoined), ...whatMoved(params, plan)];
    this.#notice.replaceChildren(...moved);
    this.#notice.hidden = !moved.length;
    if (!attackers.length) this.#aim({});
    if (plan.attacker || !plan.to) plan.seatTheParties();
    this.#seatMe(attackers);
    this.#settleSeats();
    if (plan.attack) plan.declared ??= this.#today;
    this.#show();
    this.#map?.focusOn(plan);
    const news = moved.length ? this.#notice : this.#form.querySelector(".ground");
    if (params.has("to") || params.has("from")) news?.scrollIntoView({ block: "nearest" });
  }

  /** Takes a seat that the link left free. `attackers` are those who could make its attack. */
  #seatMe(attackers) {
    const [plan, { name, owner } = {}] = [this.#plan, this.#me];
    if (!plan.rules.owner(owner) || plan.seats.some(({ player }) => player === name)) return;
    const free = plan.seats.findIndex((seat) => !seat.owner);
    if (!plan.seatOf(owner) && free >= 0 && (plan.attacker || !plan.to || attackers.includes(owner))) {
      plan.seat(plan.seats[free], owner);
      if (!plan.attacker) plan.seat(plan.seats[0], owner);
    }
    if (plan.seatOf(owner)) plan.seatOf(owner).player ||= name;
  }

  /** Where neither dice nor a choice has said who attacks, the first seat does. */
  #settleSeats() {
    const plan = this.#plan;
    const { hasAttacker, dice } = plan.lookups;
    const first = hasAttacker && !dice && !plan.isDuel ? plan.seats[0].owner : null;
    const attacker = plan.rolled ?? (plan.seatOf(plan.attacker) ? plan.attacker : first);
    if (attacker === plan.attacker) return;
    plan.attacker = attacker;
    // A target outlasts a change of attacker, if the new one can reach it.
    const [only, more] = plan.to && attacker ? plan.matching({ attacker, to: plan.to }) : [];
    this.#aim(more ? { to: plan.to } : (only ?? {}));
    if (plan.to) plan.seatTheParties();
  }

  /** Takes an attack from the list, for the same players, with their dice if those allow it. */
  #pickFromList(event) {
    const link = event.target.closest("a[href^='#']");
    if (!link) return;
    event.preventDefault();
    const { from, to, paradrop } = Object.fromEntries(new URLSearchParams(link.hash.slice(1)));
    const { attacker } = this.#plan.matching({ from, to }).find((attack) => attack.paradrop === Boolean(paradrop));
    if (attacker !== this.#plan.rolled) this.#setDice(() => "");
    this.#setAttacker(attacker);
    this.#aim({ from, to });
    this.#plan.seatTheParties();
    this.#commit();
    this.#form.querySelector(".ground").scrollIntoView({ block: "nearest" });
  }

  #change(control) {
    const plan = this.#plan;
    const seat = plan.seats[control?.closest("[data-seat]")?.dataset.seat];
    const actions = {
      owner: () => this.#reseat(() => plan.seat(seat, control.value || null)),
      add: () => plan.seats.push(seatFor()),
      leave: () => this.#reseat(() => plan.seats.splice(plan.seats.indexOf(seat), 1)),
      player: () => (seat.player = control.value),
      die: () => this.#setDice((each) => (each === seat ? control.value : each.roll)),
      roll: () => {
        this.#setDice(() => String(1 + Math.floor(6 * Math.random())));
        for (const die of STILL.matches ? [] : this.#form.querySelectorAll("[name=die]")) {
          die.animate({ rotate: ["-1turn", "0turn"] }, 350);
        }
      },
      initiative: () => {
        this.#setDice(() => "");
        this.#setAttacker(seat.owner);
      },
      from: () => this.#choose("from", control.value || null),
      to: () => this.#choose("to", control.value || null),
      clear: () => {
        this.#aim({});
        plan.attacker = null;
        this.#settleSeats();
      },
      stake: () => (this.#stake = this.#stake === control.value ? null : control.value),
      vehicles: () => (seat.vehicles = control.validity.valid && control.value ? String(Number(control.value)) : ""),
      scenario: () => (plan.scenario = seat.owner),
    };
    if (!actions[control?.name]) return;
    actions[control.name]();
    this.#commit();
    if (control.name === "add") this.#form.querySelector(".seat:last-child select").focus();
    if (control.name === "stake") this.#revealMap();
  }

  /** A target is given up once its holder has left the table. */
  #reseat(change) {
    const plan = this.#plan;
    const [holder, attacking] = [plan.land?.holder(plan.to), plan.seatOf(plan.attacker)];
    const wasSeated = plan.seatOf(holder);
    change();
    this.#stake = null;
    if (wasSeated && !plan.seatOf(holder)) this.#aim({ from: plan.from });
    // Whoever takes the attacker's seat attacks.
    if (attacking?.owner !== plan.attacker && plan.seats.includes(attacking)) this.#setAttacker(attacking.owner);
    this.#settleSeats();
  }

  #tap({ code, name }) {
    const { attacker, land, rules } = this.#plan;
    const holder = land.holder(code);
    const end = holder && (attacker ?? holder) === holder && land.reach === "adjacent" ? "from" : "to";
    if (this.#plan.matching({ attacker, [end]: code }).length) {
      this.#choose(end, code);
      this.#commit();
      this.#revealMap();
    } else {
      const whose = rules.owner(end === "from" ? holder : attacker)?.adjective ?? "";
      const attack = rules.playersOwn && whose ? `None of ${whose} attacks` : `No ${whose} attack`;
      this.#show(`${attack.replace("  ", " ")} can ${end === "from" ? "start from" : "reach"} ${name}. `);
    }
  }

  #revealMap() {
    this.#form.querySelector(".ground").scrollIntoView({ block: "nearest", behavior: STILL.matches ? "auto" : "smooth" });
  }

  #setDice(rollOf) {
    for (const seat of this.#plan.seats) seat.roll = rollOf(seat);
    if (this.#plan.rolled !== undefined) this.#setAttacker(this.#plan.rolled);
  }

  #setAttacker(owner) {
    if (owner !== this.#plan.attacker) this.#aim({});
    this.#plan.attacker = owner;
  }

  /** Sets one end of the attack, and keeps the other if the two go together. */
  #choose(end, code) {
    const plan = this.#plan;
    const { attacker, from, to } = plan;
    const ends = { from, to, [end]: code };
    this.#aim(plan.matching({ attacker, ...ends }).length ? ends : { [end]: code });
    if (!code) return;
    const open = plan.matching();
    if (distinct(open, "attacker").length > 1) return;
    plan.attacker = open[0].attacker;
    if (end === "to" && open.length === 1) this.#aim(open[0]);
    plan.seatTheParties();
  }

  #aim({ from = null, to = null }) {
    const plan = this.#plan;
    if (from === plan.from && to === plan.to) return;
    if (plan.attack?.paradrop && plan.seatOf(plan.attacker)) plan.seatOf(plan.attacker).vehicles = "";
    Object.assign(plan, { from, to, declared: null });
    this.#stake = null;
  }

  #commit() {
    const plan = this.#plan;
    if (plan.attack) plan.declared ??= this.#today;
    this.#notice.hidden = true;
    history.replaceState(null, "", this.#show());
    this.#map?.focusOn(plan, this.#stake);
  }

  /** Returns the plan's link. */
  #show(refusal = "") {
    const [form, plan, { game }] = [this.#form, this.#plan, this.#plan];
    if (!game || plan.isOverTheLimit) this.#stake = null;
    showMuster(form, plan, this.#me?.owner);
    if (this.#map) {
      const { prompt, offered } = showEnds(form, plan, this.#stake);
      form.querySelector("#prompt").textContent = refusal + prompt;
      this.#map.show(plan, offered, this.#stake);
    }
    form.querySelector("#orders").hidden = !game;
    if (game) showOrders(form, plan, this.#stake, this.#today);
    if (game && plan.lookups.dice) {
      if (game.paradrop) plan.seatOf(game.attacker).vehicles = "0";
      if (plan.outnumbering !== null) plan.scenario = null;
      showVehicles(form, plan);
    }

    const params = reportParams(plan);
    form.querySelector("#report").href = `${ROOT}report/#${params}`;
    if (game && plan.rules.stats.length) params.set("seen", totalsOf(plan));
    const link = new URL(location);
    link.hash = params;
    form.querySelector("#plan-link").value = link;
    return link;
  }
}
