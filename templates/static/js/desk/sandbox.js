// desk/sandbox/

import { loadCampaign, loadData } from "../forms/campaign.js";
import { show, tidy } from "../forms/controls.js";
import { loadDraft, saveDraft } from "../forms/draft.js";
import { counted, element } from "../forms/text.js";
import { Painter } from "../map/painter.js";
import { onPick } from "../map/picking.js";
import { Viewport } from "../map/viewport.js";
import { showRulings } from "./sandbox-export.js";

const MOST_MARKERS = 999;
const form = document.querySelector("#sandbox");
const part = (id) => document.getElementById(id);

class Sandbox {
  constructor(campaign, { sectors }) {
    Object.assign(this, { campaign, real: sectors });
    const svg = document.querySelector("svg.map");
    this.painter = new Painter(svg);
    this.supply = this.painter.sectors.map(({ index }) => this.painter.stateOf(index).supply);
    const draft = loadDraft()?.painted ?? [];
    // By code: the holder and markers that were painted. A draft may be of another map.
    this.painted = new Map(draft.filter(([code, { holder }]) => sectors[code] && campaign.side(holder)));
    onPick(this.painter, new Viewport(svg), (sector) => this.paint(sector));
    part("clear").addEventListener("click", () => {
      this.painted.clear();
      part("painted").textContent = "The map is as it stands.";
      this.redraw();
    });
    form.addEventListener("input", () => (part("rulings").hidden = true));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const { reason } = form.elements;
      reason.value = tidy(reason.value);
      if (form.reportValidity()) showRulings(this.changes(), reason.value, campaign);
    });
    this.redraw();
    form.hidden = false;
  }

  stateOf(code) {
    return this.painted.get(code) ?? this.real[code];
  }

  paint({ code, name }) {
    const brush = form.elements.brush.value;
    const [real, { holder, markers }] = [this.real[code], this.stateOf(code)];
    if (brush === "+1" || brush === "-1") {
      const count = Math.max(0, Math.min(MOST_MARKERS, markers + Number(brush)));
      this.painted.set(code, { holder, markers: count });
    } else if (brush === "=" || (brush === real.holder && brush !== holder)) {
      this.painted.delete(code);
    } else if (brush !== holder && real.landing) {
      part("painted").textContent = `${name} is a ${this.campaign.words.landing}, which never changes hands.`;
      return;
    } else if (brush !== holder) {
      this.painted.set(code, { holder: brush, markers: 0 });
    }
    part("painted").textContent = this.describe({ code, name });
    this.redraw();
  }

  describe({ code, name }) {
    const { holder, markers } = this.stateOf(code);
    return `${name}: ${this.campaign.side(holder).adjective}, ${counted(markers, "marker")}`;
  }

  /** What a ruling must say for each sector that differs from the real map. */
  changes() {
    return this.painter.sectors.flatMap(({ code: sector }) => {
      const [real, { holder, markers }] = [this.real[sector], this.stateOf(sector)];
      if (holder !== real.holder) return { sector, holder, markers: markers || undefined };
      return markers === real.markers ? [] : { sector, markers };
    });
  }

  redraw() {
    const { painter, campaign } = this;
    const changed = this.changes().map(({ sector }) => painter.find(sector));
    const states = painter.sectors.map(({ code, index }) => {
      const { holder, markers } = this.stateOf(code);
      const supply = holder === this.real[code].holder ? this.supply[index] : "";
      return { holder: campaign.sides.indexOf(campaign.side(holder)), markers, supply };
    });
    painter.paintBoard(states);
    part("changes").replaceChildren(...changed.map((sector) => element("li", {}, this.describe(sector))));
    show(part("export"), changed.length > 0);
    part("rulings").hidden = true;
    saveDraft(changed.length ? { painted: [...this.painted] } : null);
  }
}

const loaded = await Promise.all([loadCampaign(), loadData("desk/sandbox")]).catch(() => null);
if (loaded) new Sandbox(...loaded);
else part("unloaded").hidden = false;
