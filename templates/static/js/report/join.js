// report/join/

import { recordForm } from "../forms/form.js";
import { checkNewName } from "../forms/players.js";

recordForm({
  check({ player, aliases = [] }, say, { campaign }) {
    if (player) checkNewName(player, "player", campaign, say);
    for (const alias of aliases) checkNewName(alias, "aliases", campaign, say);
  },
  name: ({ player }) => ["join", player],
});
