/** Holm's step-down correction (1979). A missing p is not counted as a test. */
export function holm(ps: (number | null)[]): (number | null)[] {
  const tests = ps.flatMap((p, index) => (p === null ? [] : [{ p, index }])).sort((a, b) => a.p - b.p);
  const adjusted = [...ps];
  let floor = 0;
  for (const [rank, { p, index }] of tests.entries()) {
    floor = Math.max(floor, Math.min(1, p * (tests.length - rank)));
    adjusted[index] = floor;
  }
  return adjusted;
}
