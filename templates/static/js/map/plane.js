// Arithmetic that the live map and the studio share.

export const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export const numbers = (text) => text.split(" ").map(Number);

/** The middle of one or two fingers, and their `spread`. Undefined if there are none. */
export function grip([one, other = one]) {
  return (
    one && {
      clientX: (one.clientX + other.clientX) / 2,
      clientY: (one.clientY + other.clientY) / 2,
      spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
    }
  );
}
