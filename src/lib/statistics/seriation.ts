/**
 * An order that puts similar things side by side: average-linkage clustering, where each merge joins the two
 * ends that are most alike. A pair without a similarity counts as unlike.
 */
export function orderBySimilarity(count: number, similarity: (a: number, b: number) => number | null): number[] {
  const alike = (a: number, b: number): number => similarity(a, b) ?? -1;
  const chains = Array.from({ length: count }, (_, index) => [index]);
  const links = chains.map((_, a) => chains.map((_, b) => (a === b ? 0 : alike(a, b))));
  for (let merges = 1; merges < count; merges++) {
    let [keep, drop, best] = [0, 0, -Infinity];
    for (let a = 0; a < count; a++) {
      for (let b = a + 1; b < count && chains[a].length > 0; b++) {
        if (chains[b].length > 0 && links[a][b] > best) [keep, drop, best] = [a, b, links[a][b]];
      }
    }
    const [left, right] = [chains[keep], chains[drop]];
    for (let other = 0; other < count; other++) {
      const mean =
        (links[keep][other] * left.length + links[drop][other] * right.length) / (left.length + right.length);
      links[keep][other] = mean;
      links[other][keep] = mean;
    }
    const joins = [left, left.toReversed()].flatMap((a) => [right, right.toReversed()].map((b) => [...a, ...b]));
    const seam = (chain: number[]): number => alike(chain[left.length - 1], chain[left.length]);
    chains[keep] = joins.reduce((chosen, chain) => (seam(chain) > seam(chosen) ? chain : chosen));
    chains[drop] = [];
  }
  return chains.flat();
}
