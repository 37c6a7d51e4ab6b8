// report/send/: shows the organiser the record that a player's link carries.

import { loadCampaign } from "../forms/campaign.js";
import { showEnding } from "../forms/ending.js";
import { ParcelError, openParcel } from "../forms/parcel.js";
import { checkNewName } from "../forms/players.js";
import { checkRecord } from "../forms/record-checks.js";
import { element } from "../forms/text.js";
import { entriesOf, isTable } from "../forms/yaml.js";

const part = (id) => document.getElementById(id);

/** What can be seen to be wrong without replaying the campaign. */
function doubtsAbout(record, campaign) {
  const doubts = [];
  const note = (_, text) => doubts.push(text);
  const say = { fault: note, warn: note };
  checkRecord({ ...record, photos: [record.photos ?? []].flat().map(String) }, campaign, say);
  const teams = isTable(record.players) ? entriesOf(record.players).flatMap(([, team]) => team) : [];
  for (const name of [...teams, record.player ?? []].flat().map(String)) {
    if (record.kind === "join") checkNewName(name, "player", campaign, say);
    else if (!campaign.player(name)) note("", `${name} is not on the roster. Add their join first.`);
  }
  return doubts;
}

async function open(parcel) {
  part("no-record").hidden = true;
  const campaign = await loadCampaign().catch(() => null);
  if (!campaign) return (part("unloaded").hidden = false);
  try {
    const file = await openParcel(parcel, campaign);
    part("organisers-only").hidden = !campaign.kinds[file.record.kind ?? "game"].forOrganiser;
    const doubts = doubtsAbout(file.record, campaign);
    part("doubts").append(...doubts.map((text) => element("p", { className: "notice alarm" }, text)));
    part("unsigned").hidden = false;
    await showEnding(file, campaign);
  } catch (error) {
    if (!(error instanceof ParcelError)) throw error;
    part("cause").textContent = error.message;
    part("unreadable").hidden = false;
  }
}

addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
const parcel = new URLSearchParams(location.hash.slice(1)).get("record");
if (parcel !== null) open(parcel);
