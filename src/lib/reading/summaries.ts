/** The figures that people add to a sheet of ratings, so that such a row or column can be told by its values. */
import { EPSILON } from "../study/scale.js";

/** How often each value occurs. */
export type Counts = Map<number, number>;

export interface Summary {
  name: string;
  value: number;
  /** It is one of the values, so a true rating can equal it by chance. */
  picks: boolean;
}

/** A heading or label can make a doubtful case plain. It is never needed where the values are. */
export const SUMMARY_WORD = /^(?:grand total|totals?|sum|average|avg|mean|median|sd|std|count)$/;

export function hasSummaryWord(label: string): boolean {
  return (label.toLowerCase().match(/\p{L}+/gu) ?? []).some((word) => SUMMARY_WORD.test(word));
}

export function addCount(counts: Counts, value: number, times = 1): Counts {
  return counts.set(value, (counts.get(value) ?? 0) + times);
}

export function summariesOf(counts: Counts): Summary[] {
  const sorted = [...counts].sort(([a], [b]) => a - b);
  if (sorted.length === 0) return [];
  const total = (term: (value: number) => number): number =>
    sorted.reduce((sum, [value, times]) => sum + term(value) * times, 0);
  const [n, sum] = [total(() => 1), total((value) => value)];
  const squares = total((value) => (value - sum / n) ** 2);
  const at = (rank: number): number => {
    let passed = 0;
    for (const [value, times] of sorted) {
      passed += times;
      if (passed > rank) return value;
    }
    return Number.NaN;
  };
  const commonest = sorted.reduce((most, [, times]) => Math.max(most, times), 0);
  const computed: [string, number][] = [
    ["mean", sum / n],
    ["sum", sum],
    ["count", n],
    ["standard deviation", Math.sqrt(squares / (n - 1))],
    ["standard deviation", Math.sqrt(squares / n)],
    ["variance", squares / (n - 1)],
    ["variance", squares / n],
    ["standard error", Math.sqrt(squares / (n - 1) / n)],
    ["range", at(n - 1) - at(0)],
  ];
  const picked: [string, number][] = [
    ["median", (at((n - 1) >> 1) + at(n >> 1)) / 2],
    ["least", at(0)],
    ["greatest", at(n - 1)],
    ...sorted.filter(([, times]) => times === commonest).map(([value]): [string, number] => ["commonest", value]),
  ];
  return [
    ...computed.map(([name, value]) => ({ name, value, picks: false })),
    ...picked.map(([name, value]) => ({ name, value, picks: true })),
  ];
}

/** Whether a cell shows a figure, rounded or cut to as many decimals as it has. A whole number may stand for 2.0. */
export function shows(cell: number, figure: number): boolean {
  const decimals = Math.min(String(cell).split(".")[1]?.length ?? 0, 6);
  return Math.abs(cell - figure) < (decimals === 0 ? 0.05 : 10 ** -decimals) - EPSILON;
}
