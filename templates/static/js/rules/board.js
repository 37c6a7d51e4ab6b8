// The map and what changes it, as in rules/territory/. The data is render/script_data/land.py's.
//
// A board is a table of `{holder, markers, supplied, airhead}` by sector code; a neutral sector's
// holder is null. An attack is `{attacker, from, to, paradrop}`, where `from` may be null.

import { suppliedSectors } from "./supply.js";

export const DRAW = "draw";
export const NOBODY = "none";

/**
 * What a winner does to the map, as in `resolve`: the `outcome`, and the sector that is `taken`, if any.
 * `ground` has the rules `neutralToWinner` and `losesOrigin`, and says a sector's `holder` and whether it `isHome`.
 */
export function outcomeOf({ attacker, from, to }, winner, ground) {
  const holder = ground.holder(to);
  if (winner === DRAW) return { outcome: "drawn" };
  if (winner === attacker && ground.isHome(to)) return { outcome: "beachhead-held" };
  if (winner === attacker || (!holder && ground.neutralToWinner)) return { outcome: "captured", taken: to };
  const losesOrigin = winner === holder && ground.losesOrigin && from && !ground.isHome(from);
  return { outcome: "repelled", taken: losesOrigin ? from : undefined, isNeutral: !holder };
}

export class Land {
  constructor(data) {
    Object.assign(this, data);
    this.sectors = new Map(data.ground.map((sector) => [sector.code, sector]));
  }

  holder(code) {
    return this.board[code]?.holder ?? null;
  }

  isHome(code) {
    return Boolean(this.sectors.get(code).home);
  }

  /** Whether a sector supplies its holder. */
  isSource(code, board = this.board) {
    const [{ source, home }, { holder, airhead }] = [this.sectors.get(code), board[code]];
    return Boolean(holder && (source === holder || home || airhead));
  }

  /** The board after changes that are all made at once, as in `Board.ruled`. */
  ruled(changes) {
    const after = structuredClone(this.board);
    for (const [code, { holder, markers, airhead }] of Object.entries(changes)) {
      const state = after[code];
      if (holder && holder !== (state.holder ?? NOBODY)) {
        Object.assign(state, { holder: holder === NOBODY ? null : holder, markers: 0, airhead: false });
      }
      if (state.holder && state.holder === this.dropSide) state.airhead = airhead ?? state.airhead;
      state.markers = markers ?? state.markers;
    }
    const supplied = suppliedSectors(this, after);
    for (const [code, state] of Object.entries(after)) {
      state.supplied = supplied.has(code);
      if (!state.supplied) state.markers = 0;
    }
    return after;
  }

  /** Every attack open to an owner, as in `legal_attacks`. */
  attacksOf(attacker) {
    if (this.reach === "none") return [];
    const isOwn = (code) => this.holder(code) === attacker;
    const isTarget = (code) => !isOwn(code) && this.targets !== (this.holder(code) ? "neutral" : "enemy");
    const own = this.ground.filter(({ code }) => isOwn(code));
    const anywhere = { code: null, neighbours: [...this.sectors.keys()] };
    const origins =
      own.length && this.reach === "adjacent" ? own.filter(({ neighbours }) => !neighbours.every(isOwn)) : [anywhere];
    const mayDrop = this.drops && attacker === this.dropSide;
    const zones = mayDrop ? anywhere.neighbours.filter((to) => !this.sectors.get(to).neighbours.some(isOwn)) : [];
    const attacks = ({ code: from }, reached, paradrop) =>
      reached.filter(isTarget).map((to) => ({ attacker, from, to, paradrop }));
    return [
      ...origins.flatMap((origin) => attacks(origin, origin.neighbours, false)),
      ...origins.flatMap((origin) => (origin.home ? [] : attacks(origin, zones, true))),
    ];
  }

  /** Whether `winner` takes the target. */
  captures(attack, winner) {
    return outcomeOf(attack, winner, this).outcome === "captured";
  }

  /** The board that a legal attack leaves. */
  resolved(attack, winner) {
    const { attacker, to, paradrop } = attack;
    const { outcome, taken } = outcomeOf(attack, winner, this);
    if (outcome === "captured") {
      return this.ruled({ [to]: { holder: winner, airhead: Boolean(paradrop) && winner === attacker } });
    }
    if (winner !== this.holder(to)) return this.board;
    const markers = this.board[to].markers + this.repelMarkers;
    return this.ruled({ ...(taken && { [taken]: { holder: winner } }), [to]: { markers } });
  }
}
