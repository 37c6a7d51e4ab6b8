// report/send/: shows the organiser the record that a player's link carries.

import amendment from "../desk/amendment.js";
import banner from "../desk/banner.js";
import pairings from "../desk/pairings.js";
import raffle from "../desk/raffle.js";
import roster from "../desk/roster.js";
import ruling from "../desk/ruling.js";
import season from "../desk/season.js";
import { byId } from "../elements.js";
import { loadCampaign, loadFormData } from "../forms/campaign.js";
import { ending, showEnding } from "../forms/ending.js";
import { Findings } from "../forms/findings.js";
import { checkPlayers } from "../forms/players.js";
import { checkRecord } from "../forms/record-checks.js";
import { loadData } from "../site.js";
import { checkClaim } from "./claim-checks.js";
import { checkGame, loadGameData } from "./game-checks.js";
import { checkHome } from "./home-checks.js";
import { checkJoin } from "./join-checks.js";
import { ParcelError, openParcel } from "./open-parcel.js";
import { checkSpend, loadAnswers } from "./spend-checks.js";

/** The `data`, `load` and `check` that each form gives the kit. */
const FORMS = {
  game: { data: loadGameData, check: checkGame },
  coins: { data: "claims", check: checkClaim },
  join: { data: "report", check: checkJoin },
  spend: { data: "report", load: loadAnswers, check: checkSpend },
  ...{ amendment, banner, pairings, raffle, roster, ruling, season },
};

const HOME = { data: "report", check: checkHome };

function formOf({ kind = "game", series, home, rename, active }) {
  if (kind === "roster" && home && rename === undefined && active === undefined) return HOME;
  return series ? undefined : FORMS[kind];
}

/** A record as its form shaped it. */
function withPlainTables(record) {
  // Tickets are drawn in order, which only a Map keeps.
  const plain = ([key, value]) => [key, value instanceof Map && key !== "tickets" ? Object.fromEntries(value) : value];
  return Object.fromEntries(Object.entries(record).map(plain));
}

function check(record, say, form, context) {
  const { campaign, values } = context;
  const named = record.kind === "join" ? [] : [...Object.values(record.players ?? {}), record.player ?? []].flat();
  checkPlayers(named.map((name) => [null, name]), record.date, values._newcomer, campaign, say);
  checkRecord(record, campaign, say);
  form?.check(record, say, context);
  if (!form || record.sectors) {
    say.warn(null, "This page cannot work out what this will do. Commit it as a pull request, and read its review.");
  }
}

async function findingsAbout(file, campaign) {
  const record = withPlainTables(file.record);
  const form = formOf(record);
  const [ids, data] = await Promise.all([loadData("records"), loadFormData(form)]);
  const say = new Findings();
  if (ids.includes(file.id)) return { say, verdict: "merged" };
  try {
    await form?.load?.(record, { campaign });
    check(record, say, form, { campaign, data, id: file.id, values: file.vouched });
  } catch (error) {
    // A link can hold a list where a form writes a name, or a mission that has since been removed.
    if (!(error instanceof TypeError)) throw error;
    say.fault(null, "No form on this site writes such values today. Ask the sender for a new link.");
  }
  return { say, verdict: say.of("fault", "hold").length ? "refused" : say.of("warning").length ? "doubtful" : "ready" };
}

async function open(parcel) {
  byId("no-record").hidden = true;
  try {
    const campaign = await loadCampaign();
    const file = openParcel(parcel, campaign);
    const { say, verdict } = await findingsAbout(file, campaign);
    byId("organisers-only").hidden = !campaign.kinds[file.record.kind ?? "game"].forOrganiser;
    byId("unsigned").hidden = verdict === "merged";
    await showEnding(file, campaign, say, verdict);
    for (const way of ending.querySelectorAll(".way")) way.hidden = verdict === "merged";
    if (verdict === "refused" && byId("github")) {
      Object.assign(byId("github"), { className: "button quiet", textContent: "Commit it anyway" });
    }
  } catch (error) {
    byId("cause").textContent = error.message;
    byId(error instanceof ParcelError ? "unreadable" : "unloaded").hidden = false;
  }
}

addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
const parcel = new URLSearchParams(location.hash.slice(1)).get("record");
if (parcel !== null) open(parcel);
