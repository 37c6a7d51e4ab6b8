// report/coins/

import { fold, inForce } from "../forms/campaign.js";
import { recordForm } from "../forms/form.js";
import { offerMenu } from "../forms/menu.js";
import { counted, longDate } from "../forms/text.js";

const played = (game, player) => game.teams.flat().includes(player?.name);
const gameOf = (id, data) => data.games.find((game) => fold(game.id) === fold(id));

function arrange({ player: name = "", game: id }, { form, campaign, data }) {
  const player = campaign.player(name);
  const offered = data.games.filter((game) => played(game, player) && !game.sharedBy.includes(player.name));
  const linked = id && gameOf(id, data);
  const options = [...new Set([linked, ...offered])].filter(Boolean).map((game) => [game.id, game.label]);
  const prompt = !player ? "First choose who claims" : offered.length ? "Choose…" : "No game left to share";
  offerMenu(form.elements.game, options, { prompt, other: "Another game, by its id…" });
}

function checkShare({ game: id, date }, player, say, { data }) {
  const game = gameOf(id, data);
  if (!game && data.hasEveryGame) say.fault("game", "No game on the site has this id. Claim once it is there.");
  else if (!game) say.warn("game", "This is not a recent game. It will be checked once it is sent.");
  else if (date < game.date) say.fault("date", `The game was played later, on ${longDate(game.date)}.`);
  else if (player && !played(game, player)) say.fault("game", `${player.name} did not play this game.`);
  else if (game.sharedBy.includes(player?.name)) say.fault("game", `${player.name} has claimed this one.`);
}

function checkPurchase({ amount, receipt, date }, say, { data }) {
  const { step } = inForce(data.rules, date);
  const reference = (text) => fold(text).replace(/^[# ]+/, "");
  if (Number(amount) < step) {
    say.warn("amount", `A receipt under ${data.currency}${step} earns nothing, and receipts do not combine.`);
  }
  if (receipt && data.receipts.some((claimed) => reference(claimed) === reference(receipt))) {
    say.fault("receipt", "This receipt has been claimed already.");
  }
}

function checkRecruit({ recruit, player }, say, { campaign, data }) {
  const person = (name) => campaign.player(name) ?? fold(name);
  if (!fold(recruit)) say.fault("recruit", "Type a name that can be seen.");
  else if (person(recruit) === person(player ?? "")) say.fault("recruit", "Name the new player, not yourself.");
  else if (data.recruits.some((claimed) => person(claimed) === person(recruit))) {
    say.fault("recruit", `${recruit} has been claimed as a recruit already.`);
  }
}

function check(claim, say, context) {
  const { campaign, data } = context;
  const player = campaign.player(claim.player ?? "");
  if (claim.game) checkShare(claim, player, say, context);
  if (claim.reason === "purchase") checkPurchase(claim, say, context);
  if (claim.recruit) checkRecruit(claim, say, context);
  const limit = inForce(data.rules, claim.date).limits[claim.reason];
  const made = data.claimed[claim.reason]?.filter((name) => name === player?.name).length;
  if (limit !== undefined && made >= limit) {
    say.warn("reason", `${claim.player ?? "Everyone"} has reached the limit of ${counted(limit, "claim")}, so this earns 0.`);
  }
}

recordForm({
  data: "claims",
  arrange,
  record: (values) => ({ ...values, amount: values.amount?.replace(",", ".") }),
  check,
  name: ({ reason, player }) => [reason, player],
});
