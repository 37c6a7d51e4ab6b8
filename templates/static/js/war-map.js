// The live map in parts/war_map.html.

import { Viewport } from "./map/viewport.js";

const svg = document.querySelector(".war-map svg.map");
if (svg) new Viewport(svg);
