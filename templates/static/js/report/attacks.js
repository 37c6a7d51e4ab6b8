// Looks attacks up in the table that render/script_data/attack_table.py writes.
// tests/browser/test_previews.py holds it to `obstacle` in rules/territory/attacks.py.
// rules/board.js asks the same of today's board alone. A report can be of any of the last 60.
//
// A set of the season's recent boards is a BigInt, with the oldest in its lowest bit.

const union = (sets) => sets.reduce((all, set) => all | BigInt(set), 0n);

/** Who held what, and when. */
export class Holdings {
  static #known = new WeakMap();

  static of(table) {
    if (!Holdings.#known.has(table)) Holdings.#known.set(table, new Holdings(table));
    return Holdings.#known.get(table);
  }

  constructor(table) {
    this.table = table;
    this.sectors = new Map(table.sectors.map((sector) => [sector.code, sector]));
    this.always = this.where(() => true);
  }

  where(test) {
    return union(this.table.boards.map((board, n) => (test(board) ? 1n << BigInt(n) : 0n)));
  }

  /** The boards on which any of some owners held a sector. */
  held(code, owners) {
    const held = this.sectors.get(code)?.held ?? [];
    return union(held.filter(([owner]) => !owners || owners.includes(owner)).map(([, boards]) => boards));
  }

  neutral(code) {
    return this.always & ~this.held(code);
  }

  home(code) {
    return BigInt(this.sectors.get(code).home);
  }

  landless(owner) {
    return this.always & ~union(this.table.sectors.map(({ code }) => this.held(code, [owner])));
  }

  /** On the last of some boards. Undefined if it was neutral. */
  holder(code, boards) {
    const last = 1n << BigInt(boards.toString(2).length - 1);
    return this.sectors.get(code).held.find(([, held]) => BigInt(held) & last)?.[0];
  }
}

export class Attacks {
  /** `rules` are those of the game's date. */
  constructor(table, { attacker, owners, date, declared }, rules) {
    const holdings = Holdings.of(table);
    const start = declared && declared < date ? declared : date;
    // A board that ended before the day's games is still one on which an attack could be chosen.
    const lastedTo = ({ ends, endsAtDawn }) => ends === null || ends > start || (ends === start && (declared || !endsAtDawn));
    Object.assign(this, { table, holdings, attacker, rules });
    this.defenders = owners.filter((owner) => owner !== attacker);
    this.crossesBorders = rules.reach === "adjacent";
    this.drops = rules.paradrops && this.crossesBorders && table.drops?.side === attacker ? table.drops : null;
    this.needsNoOrigin = this.crossesBorders ? holdings.landless(attacker) : holdings.always;
    this.soFar = holdings.where(({ starts }) => starts <= date && table.seasonStarts <= date);
    this.inTime = this.soFar & holdings.where(lastedTo);
    this.latest = this.soFar & holdings.where(({ ends }) => ends === null || ends > date);
    this.beyondTheTable = date < table.seasonStarts || start <= table.completeAfter;
  }

  /** Every attack on a sector that some board could allow, with the boards that did. */
  on(target) {
    const { holdings, attacker, drops } = this;
    const sector = holdings.sectors.get(target);
    if (!attacker || !sector || sector.always === attacker) return [];
    const open = this.#asATarget(target);
    const mayBeOwn = (code) => (holdings.sectors.get(code).always ?? attacker) === attacker;
    const origins = this.crossesBorders ? sector.borders.filter(mayBeOwn) : [];
    const attacks = origins.map((from) => ({ from, boards: open & holdings.held(from, [attacker]) }));
    if (this.needsNoOrigin) attacks.push({ boards: open & this.needsNoOrigin });
    for (const [from, boards] of drops && Object.hasOwn(drops.to, target) ? Object.entries(drops.from) : []) {
      if (from === target || sector.borders.includes(from)) continue;
      attacks.push({ from, boards: open & BigInt(boards) & BigInt(drops.to[target]), paradrop: true });
    }
    return attacks;
  }

  #asATarget(code) {
    const { holdings, rules } = this;
    const neutral = rules.targets === "enemy" ? 0n : holdings.neutral(code);
    return neutral | (rules.targets === "neutral" ? 0n : holdings.held(code, this.defenders));
  }

  /** 0 if it is open by land, 1 by a drop, 2 if it was once, and otherwise 3. */
  rank({ boards, paradrop }) {
    if (boards & this.latest) return paradrop ? 1 : 0;
    return boards & this.soFar ? 2 : 3;
  }

  /** The last day, up to the game's own, on which the map allowed an attack. */
  lastOpen({ boards }) {
    const open = boards & this.soFar;
    return open ? this.table.boards[open.toString(2).length - 1].ends : null;
  }
}
