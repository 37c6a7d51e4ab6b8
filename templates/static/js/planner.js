// Brings pages/plan.html to life.

import "./copy.js";
import { Planner } from "./plan/planner.js";

// The list is the whole planner for those without scripts, and only a reference for the rest.
for (const list of document.querySelectorAll(".every-attack details")) list.open = false;
new Planner(
  document.querySelector(".planner"),
  JSON.parse(document.querySelector("#answers").textContent),
);
