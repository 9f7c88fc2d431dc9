/** A distinct number among a criterion's ratings, and how often it occurs. */
export interface Tally {
  value: number;
  n: number;
}

const MOST_FAR = 3;

/**
 * The few values that lie far from the rest, as a slip (11 for 1) or a code for no answer (-99) does. A low value that is
 * not negative is never far, since most scales begin at 0 or 1 however high the ratings are. `tallies` ascend.
 */
export function findFarValues(tallies: Tally[]): Tally[] {
  const negative = tallies.filter(({ value }) => value < 0).length;
  // The widest cut first, so that 99 does not hide 11.
  for (let low = Math.min(negative, MOST_FAR); low >= 0; low--) {
    for (let high = MOST_FAR; high >= 0; high--) {
      const rest = tallies.slice(low, Math.max(tallies.length - high, 0));
      const [below, above] = [tallies.slice(0, low), tallies.slice(tallies.length - high)];
      if (low + high === 0 || rest.length < 2) continue;
      if ((low === 0 || liesBelow(below, rest)) && (high === 0 || liesAbove(above, rest))) return [...below, ...above];
    }
  }
  return [];
}

function total(tallies: Tally[]): number {
  return tallies.reduce((sum, { n }) => sum + n, 0);
}

function isApart(far: Tally[], rest: Tally[], gap: number): boolean {
  const span = rest[rest.length - 1].value - rest[0].value;
  const widestStep = rest.slice(1).reduce((widest, { value }, at) => Math.max(widest, value - rest[at].value), 0);
  if (gap <= 2 * widestStep) return false;
  if (gap >= 8 * span && gap >= 8) return true;
  // Measurements thin out towards their ends, as ratings on a short scale do not.
  const least = rest.length > 30 ? 3 * span : Math.max(3, 0.75 * span);
  return gap >= least && total(rest) >= 8 && total(far) <= total(rest) / 4;
}

function liesAbove(far: Tally[], rest: Tally[]): boolean {
  const [top, { value }] = [rest[rest.length - 1].value, far[0]];
  // Ratings past 10 are likely to be out of 100.
  if (value <= 5 || (top > 10 && value <= Math.min(100, 4 * top))) return false;
  const once = total(rest) >= 20 && total(far) <= Math.max(1, total(rest) / 200);
  return isApart(far, rest, value - top) || (once && top === 5 && value >= 7 && rest.length <= 6);
}

function liesBelow(far: Tally[], rest: Tally[]): boolean {
  const [bottom, top, { value }] = [rest[0].value, rest[rest.length - 1].value, far[far.length - 1]];
  // A scale with negative points is as wide on each side of 0.
  const lopsided = far.length === 1 && bottom >= 0 && top >= 4 && Number.isInteger(value) && value === -1;
  return (-value > top && isApart(far, rest, bottom - value)) || (lopsided && total(rest) >= 8);
}
