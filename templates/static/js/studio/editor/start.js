// Beginning a map: from a picture, from nothing, from a file, or from the draft.

import { byId } from "../../elements.js";
import { loadData } from "../../site.js";
import { read, Refusal } from "../map/file.js";
import { newMap } from "../map/model.js";
import { prepare } from "../tracing/picture.js";
import { layGrid } from "./controls.js";
import { loadDraft } from "./draft.js";
import { campaign, say } from "./page.js";
import { commit, inTurn, showKept, state } from "./state.js";

const LEAST_SIDE = 100;
const MEGABYTE = 2 ** 20;
const fresh = (tool) => ({ step: "shape", tool, chosen: null, sketch: [] });

export async function setUpStart() {
  const onFile = (id, open) =>
    byId(id).addEventListener("change", ({ target }) => {
      const [file] = target.files;
      target.value = "";
      if (file) begin(() => open(file));
    });
  const onClick = (target, open) => target.addEventListener("click", () => begin(open));
  onFile("picture", openFile);
  onFile("saved", openFile);
  onFile("star-picture", (file) => openPicture(file, true));
  onClick(byId("new-stars"), () => commit(newMap(campaign, { isStars: true }), fresh("place")));
  onClick(byId("new-blank"), () => commit(newMap(campaign), fresh("draw")));
  onClick(byId("new-hexes"), () => {
    byId("hexes").reset();
    layGrid(newMap(campaign), fresh("hexes"));
  });
  for (const button of document.querySelectorAll("[data-map]")) onClick(button, () => openOwn(button.dataset.map));
  onClick(byId("resume").querySelector("button"), () => {});
  byId("another").addEventListener("click", () => showEditor(false));

  // A file dropped on the editor must not lead away from it either.
  addEventListener("dragover", (event) => event.preventDefault());
  for (const type of ["drop", "paste"])
    addEventListener(type, (event) => {
      const [file] = (event.dataTransfer ?? event.clipboardData).files;
      if (!file) return;
      event.preventDefault();
      if (!byId("start").hidden) begin(() => openFile(file));
    });

  const draft = await loadDraft().catch(() => showKept(false));
  if (draft) {
    commit(draft, fresh(""));
    say("This is your draft, as you left it.");
  }
  showEditor(Boolean(draft));
}

function showEditor(isShown) {
  byId("editor").hidden = !isShown;
  byId("start").hidden = isShown;
  byId("resume").hidden = !state.map;
}

function begin(open) {
  inTurn(async () => {
    byId("refusal").hidden = true;
    byId("opening").textContent = "Opening…";
    try {
      await open();
      say("");
      showEditor(true);
      byId("stage").focus({ preventScroll: true });
    } catch (error) {
      const text = error instanceof Refusal ? error.message : `That did not open. Reload the page, and try again. (${error.message})`;
      Object.assign(byId("refusal"), { hidden: false, textContent: text }).scrollIntoView({ block: "nearest" });
    }
    byId("opening").textContent = "";
  });
}

async function openOwn(name) {
  commit(read((await loadData("desk/maps"))[name], campaign), fresh("select"));
}

function openFile(file) {
  return /\.(geo)?json$/i.test(file.name) ? openSaved(file) : openPicture(file, false);
}

async function openSaved(file) {
  checkSize(file, "The studio saves nothing so large; choose the file that ends in .studio.geojson.");
  let map;
  try {
    map = read(JSON.parse(await file.text()), campaign);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${file.name} is not a file that the studio saved, or it is damaged. Choose one that ends in .studio.geojson.`);
  }
  commit(map, fresh("select"));
}

function checkSize({ name, size }, remedy) {
  const most = campaign.limits.bytes;
  if (size > most) throw new Refusal(`${name} is too large: ${Math.ceil(size / MEGABYTE)} MB, where the most is ${most / MEGABYTE} MB. ${remedy}`);
}

async function openPicture(file, isStars) {
  const smaller = "Save a smaller copy; 2,400 pixels across is plenty.";
  const notOne = () => {
    throw new Refusal(`${file.name} is not a picture that the studio can read. Save or export it as a JPEG, PNG or WebP, and open that.`);
  };
  checkSize(file, smaller);
  const [width, height] = await measured(file).catch(notOne);
  const size = `${width.toLocaleString("en")} by ${height.toLocaleString("en")} pixels`;
  const most = campaign.limits.pixels;
  if (width * height > most) throw new Refusal(`${file.name} is too large: ${size}, where the most is ${most / 1e6} megapixels. ${smaller}`);
  if (Math.min(width, height) < LEAST_SIDE) throw new Refusal(`${file.name} is too small for a map: ${size}. Find a larger copy.`);
  const sheet = (await prepare(file)) ?? notOne();
  commit(newMap(campaign, { ...sheet, isStars }), fresh(isStars ? "place" : "trace"));
}

/** Loading an image reads its size without decoding it. */
async function measured(file) {
  const image = new Image();
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) }));
    return [image.naturalWidth, image.naturalHeight];
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
