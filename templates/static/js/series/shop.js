// The form that spends a side's allowance. Prices and allowances come from the build.

import { readValues, show } from "../forms/controls.js";
import { recordForm } from "../forms/form.js";
import { counted, longDate } from "../text.js";
import { checkFollowsLastGame, lookups, startAtNextScenario } from "./lookups.js";

const NO_SCENARIO = { unspent: {}, bought: {} };
const scenarioOf = ({ scenario }) => lookups.scenarios[scenario] ?? NO_SCENARIO;

const wares = [...document.querySelectorAll(".ware")].map((row) => {
  const [less, input, more] = row.querySelectorAll("button, input");
  const resource = input.name.replace("_buy.", "");
  return { row, less, input, more, resource, price: lookups.prices[resource] };
});

function countOf({ input }) {
  return input.matches(":enabled") && input.validity.valid ? Number(input.value) : 0;
}

function pointsLeft(allowance) {
  return wares.reduce((left, ware) => left - countOf(ware) * ware.price, allowance);
}

let suggestedDay;

/** A late purchase was not made today. It is offered a day that keeps the order of buying and of play. */
function suggestDay(date, { played, bought }, today) {
  if (![today, suggestedDay].includes(date.value) || date === document.activeElement) return;
  suggestedDay = date.value = played ? [played, ...Object.values(bought)].sort()[0] : today;
}

/** Offers the sides that have yet to buy. Until one is chosen, it is the one whose turn it is. */
function offerSides({ elements: { side } }, { unspent, first }) {
  for (const radio of side) radio.closest("label").hidden = radio.disabled = !(radio.value in unspent);
  side[0].closest("fieldset").hidden = Object.keys(unspent).length === 0;
  side.value ||= first in unspent ? first : (Object.keys(unspent)[0] ?? "");
}

function showShelves(form, allowance) {
  for (const shelf of form.querySelectorAll("[data-price]")) {
    const inUse = [...shelf.querySelectorAll("input")].some((input) => Number(input.value) > 0);
    show(shelf, allowance !== undefined && (shelf.dataset.price <= allowance || inUse));
  }
  const left = pointsLeft(allowance);
  const purse = left < 0 ? `${counted(-left, "command point")} too many` : `${counted(left, "command point")} left`;
  form.querySelector(".purse").textContent = allowance === undefined ? "Choose the buyer" : purse;
  for (const ware of wares) {
    const { row, less, input, more, price } = ware;
    row.classList.toggle("chosen", countOf(ware) > 0);
    less.setAttribute("aria-disabled", !(Number(input.value) > 0));
    more.setAttribute("aria-disabled", price > left || Number(input.value) >= Number(input.max));
  }
}

function checkTurn({ date, side, scenario }, { first, bought, played }, say) {
  const [other] = Object.values(bought);
  if (first && side !== first && !(bought[first] <= date)) {
    say.warn("side", `The ${lookups.nations[first]} side buys first, and had not bought by this date.`);
  } else if (side === first && other < date) {
    say.warn("date", `This side buys first, but the other's purchase is dated ${longDate(other)}.`);
  }
  if (played && date > played) {
    say.fault("date", `Scenario ${scenario} was played on ${longDate(played)}. Give the day on which this was bought.`);
  }
}

for (const { input, less, more } of wares) {
  for (const button of [less, more]) {
    button.addEventListener("click", () => {
      // Marked and not disabled, so that it keeps the keyboard's focus.
      if (button.getAttribute("aria-disabled") === "true") return;
      input.value = Number(input.value) + Number(button.dataset.step) || "";
      input.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
}

startAtNextScenario();
recordForm({
  about({ scenario = lookups.next, side }) {
    const { unspent, played } = scenarioOf({ scenario });
    if (!side) return "a purchase";
    const purchase = `the ${lookups.nations[side]} purchase for scenario ${scenario}`;
    return side in unspent ? purchase + (played ? ", filed late" : "") : "";
  },

  prefill(params) {
    for (const resource of params.getAll("buy")) {
      params.set(`_buy.${resource}`, Number(params.get(`_buy.${resource}`)) + 1);
    }
  },

  arrange(values, { form, campaign }) {
    const scenario = scenarioOf(values);
    suggestDay(form.elements.date, scenario, campaign.today());
    offerSides(form, scenario);
    showShelves(form, scenario.unspent[readValues(form).side]);
    const listed = form.querySelector("#listed");
    if (listed) listed.textContent = `The scenario gives it to the ${lookups.nations[scenario.initiative]} side`;
  },

  record(values) {
    const buy = wares.flatMap((ware) => Array(countOf(ware)).fill(ware.resource));
    return { ...values, series: lookups.series, buy };
  },

  check(purchase, say) {
    if (!purchase.side) return purchase.scenario && say.fault("side", "Choose one.");
    const scenario = scenarioOf(purchase);
    checkFollowsLastGame(purchase, say);
    checkTurn(purchase, scenario, say);
    const left = pointsLeft(scenario.unspent[purchase.side]);
    if (left < 0) say.fault("buy", `That is ${counted(-left, "point")} over the allowance. Put something back.`);
    else if (purchase.buy.length === 0) say.warn("buy", "With nothing chosen, this side passes.");
    else if (left > 0) say.warn("buy", `${counted(left, "unspent point")} will be lost.`);
  },

  name: ({ series, scenario, side }) => [series, scenario, side],
});
