// desk/roster/

import { setOptions } from "../forms/controls.js";
import { recordForm } from "../forms/form.js";
import { checkNewName } from "../forms/players.js";

function arrange({ player: name = "" }, { form, campaign }) {
  const player = campaign.player(name);
  const side = campaign.side(player?.side)?.adjective ?? "of no side";
  setOptions(form.elements.side, campaign.sides.map(({ id, name }) => [id, name]), "No change");
  form.querySelector("#player-now").textContent = player ? `Now ${side}, and ${player.inactive ? "inactive" : "active"}.` : "";
}

function check({ player = "", rename, side, active }, say, { campaign }) {
  if (rename) checkNewName(rename, "rename", campaign, say, campaign.player(player));
  else if (!side && active === undefined) say.fault(null, "Nothing changes. Give a new name, side or status.");
}

recordForm({ arrange, check, name: ({ player }) => ["roster", player] });
