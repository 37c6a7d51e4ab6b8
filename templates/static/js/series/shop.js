// The form that spends a side's allowance. Prices and allowances come from the build.

import { recordForm } from "../forms/form.js";
import { counted } from "../forms/text.js";
import { checkFollowsLastGame, lookups } from "./lookups.js";

const wares = [...document.querySelectorAll(".ware")].map((row) => {
  const [less, input, more] = row.querySelectorAll("button, input");
  const resource = input.name.replace("_buy.", "");
  return { row, less, input, more, resource, price: lookups.prices[resource] };
});

function countOf({ input }) {
  return input.matches(":enabled") && input.validity.valid ? Number(input.value) : 0;
}

function pointsLeft(side) {
  return wares.reduce((left, ware) => left - countOf(ware) * ware.price, lookups.budgets[side] ?? 0);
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

recordForm({
  prefill(params) {
    for (const resource of params.getAll("buy")) {
      params.set(`_buy.${resource}`, Number(params.get(`_buy.${resource}`)) + 1);
    }
  },

  arrange({ side }, { form }) {
    const left = pointsLeft(side);
    let purse = `${counted(left, "command point")} left`;
    if (left < 0) purse = `${counted(-left, "command point")} too many`;
    form.querySelector(".purse").textContent = side ? purse : "Choose a side";
    for (const ware of wares) {
      const { row, less, input, more, price } = ware;
      row.classList.toggle("chosen", countOf(ware) > 0);
      less.setAttribute("aria-disabled", !(Number(input.value) > 0));
      more.setAttribute("aria-disabled", price > left || Number(input.value) >= Number(input.max));
    }
  },

  record(values) {
    const buy = wares.flatMap((ware) => Array(countOf(ware)).fill(ware.resource));
    return { ...values, series: lookups.series, scenario: lookups.scenario, buy };
  },

  check({ date, side, buy }, say) {
    checkFollowsLastGame(date, say);
    if (!side) return;
    const { first } = lookups;
    if (first && side !== first.side && !(first.bought && first.bought <= date)) {
      say.warn("side", `The ${first.nation} side buys first, and had not bought by this date.`);
    }
    const left = pointsLeft(side);
    if (left < 0) say.fault("buy", `That is ${counted(-left, "point")} over the allowance. Put something back.`);
    else if (buy.length === 0) say.warn("buy", "With nothing chosen, this side passes.");
    else if (left > 0) say.warn("buy", `${counted(left, "unspent point")} will be lost.`);
  },

  name: ({ series, scenario, side }) => [series, scenario, side],
});
