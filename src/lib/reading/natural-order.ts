/** Orders text so that 9 comes before 10, the same way on every machine. */
export function sortNaturally(texts: Iterable<string>): string[] {
  const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
  return [...texts]
    .map((text) => ({ text, key: text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(24, "0")) }))
    .sort((a, b) => compare(a.key, b.key) || compare(a.text, b.text))
    .map(({ text }) => text);
}
