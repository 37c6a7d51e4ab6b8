// What the build will make of a new attack, and what that does to the games that follow it.
// It is looked up in the tables of render/script_data/: attack_table.py and turns.py.

import { inForce } from "../forms/campaign.js";
import { outcomeOf } from "../rules/board.js";
import { outOfAttacks, pushedOverTheLimit } from "./attack-limit.js";
import { Attacks, Holdings } from "./attacks.js";
import { comesAfter, follows } from "./day-order.js";

/** Here a game is as `contestOf` gives it. */
export function attacksFor(game, data) {
  return new Attacks(data.attacks, game, inForce(data.rules, game.date));
}

/** The attack that a game describes, if it is complete and some board could allow it. */
export function attackOf(game, data) {
  return game.to ? attacksFor(game, data).on(game.to).find(({ from }) => from === game.from) : undefined;
}

/** The boards that a game may be judged on, and that allow it. */
function allowing(game, data) {
  return (attackOf(game, data)?.boards ?? 0n) & attacksFor(game, data).inTime;
}

const only = (board) => 1n << BigInt(board);
const upTo = (board) => only(board + 1) - 1n;

/** Whether the order of the two could change the outcome or the modifiers of either. */
export function bearsOn(turn, { from, to }) {
  return turn.touches.includes(from) || turn.touches.includes(to);
}

/** Its outcome on one of the boards, or nothing while it has no winner. */
function resultOf(game, board, data) {
  const holdings = Holdings.of(data.attacks);
  const holder = (code) => holdings.holder(code, only(board));
  const isHome = (code) => holdings.home(code) & only(board);
  return game.winner ? outcomeOf(game, game.winner, { ...inForce(data.rules, game.date), holder, isHome }) : {};
}

const needsOf = ({ needs }, sector) => (Object.hasOwn(needs, sector) ? needs[sector] : undefined);

/** The first of the `later` turns that cannot be played once a sector is the winner's. */
function upset(later, taken, { date, winner }, board, data) {
  for (const turn of later) {
    if (turn.landless === winner || needsOf(turn, taken)?.includes(winner) === false) {
      if (turn.kind) return { turn, outcome: "refused" };
      const chosenFirst = (turn.declared ?? turn.date) <= date;
      const outcome = chosenFirst && allowing(turn, data) & upTo(board) ? "overtaken" : "stranded";
      if (outcome !== turn.outcome) return { turn, outcome };
    }
    if (turn.takes.includes(taken)) break;
  }
  return undefined;
}

/**
 * The `outcome`, as the rules name it, which is undefined while it turns on an unknown winner. An
 * attack that stands also has the `later` turns. One that has `taken` a sector names the first of
 * them that it `upsets`, and the first that it `frees` to be played sooner than it was.
 * Where attacks are limited, a friendly names who was `outOfAttacks`, and an attack the game that it `crowdsOut`.
 */
export function forecast(game, data) {
  const { turns } = data;
  const lastBoard = data.attacks.boards.length - 1;
  const open = allowing(game, data);
  const followsTheGames = (turn) => turn.date > game.date || (turn.date === game.date && turn.kind === "spend");
  // A game that the map forbids at its own time is tried again once the rest of its day is played.
  const tries = [
    (turn) => follows(turn, game),
    (turn) => followsTheGames(turn) || (turn.date === game.date && turn.waited && comesAfter(turn, game)),
    followsTheGames,
  ];
  for (const isLater of tries) {
    const spent = outOfAttacks(game, isLater, data);
    if (spent.length) return { outcome: "friendly", outOfAttacks: spent };
    const crowdsOut = pushedOverTheLimit(game, isLater, data);
    const place = turns.findIndex(isLater);
    const [later, board] = place < 0 ? [[], lastBoard] : [turns.slice(place), turns[place].board];
    if (open & only(board)) {
      const result = { ...resultOf(game, board, data), later, crowdsOut };
      if (!result.taken) return result;
      const isFreed = (turn) => (turn.waited || turn.outcome === "stranded") && needsOf(turn, result.taken)?.includes(game.winner);
      return { ...result, frees: later.find(isFreed), upsets: upset(later, result.taken, game, board, data) };
    }
    if (open & upTo(board)) return { outcome: "overtaken", crowdsOut };
  }
  return { outcome: "stranded" };
}
