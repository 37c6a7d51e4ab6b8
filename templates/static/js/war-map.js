// Brings parts/war_map.html to life.

import "./copy.js";
import { LiveMap } from "./map/live-map.js";

const box = document.querySelector(".war-map");
if (box) {
  new LiveMap(box);
  box.querySelector(".legend").open = matchMedia("(min-width: 62rem)").matches;
}
