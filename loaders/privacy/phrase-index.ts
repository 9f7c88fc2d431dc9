/** The letters in a passage: about eight words. A character of a script without spaces counts as three. */
const PASSAGE = 40;
/** Longer words are not language, and are never part of a phrase. */
const LONGEST_WORD = 200;
const FILTER_BITS = 24;
const HASH_BASE = 0x01000193;
const CHECK_BASE = 0x5bd1e995;

/** No phrase reaches across this character. */
export const BARRIER = "\u0001";

const [UNKNOWN, GAP, ACCENT, STOP, LOWER, UPPER, DIGIT, SYLLABLE] = [0, 1, 2, 3, 4, 5, 6, 7];
const CLASSES: [RegExp, number][] = [
  [new RegExp(BARRIER), STOP],
  [/[\u0300-\u036f]/, ACCENT],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u, SYLLABLE],
  [/\p{Lu}/u, UPPER],
  [/[\p{L}\p{M}]/u, LOWER],
  [/\p{N}/u, DIGIT],
];
const classes = new Uint8Array(0x10000);
const folded = new Uint16Array(0x10000);
const powers = [HASH_BASE, CHECK_BASE].map((base) => {
  const row = new Int32Array(LONGEST_WORD + 1).fill(1);
  for (let length = 1; length < row.length; length++) row[length] = Math.imul(row[length - 1], base);
  return row;
});

/** Case and accents are often dropped when a name is typed. */
export function fold(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
}

function classOf(code: number): number {
  return classes[code] === UNKNOWN ? classify(code) : classes[code];
}

function classify(code: number): number {
  const character = String.fromCharCode(code);
  folded[code] = fold(character).charCodeAt(0);
  classes[code] = CLASSES.find(([pattern]) => pattern.test(character))?.[1] ?? GAP;
  return classes[code];
}

const [START, END, LENGTH, WEIGHT, HASH, CHECK, FIELDS] = [0, 1, 2, 3, 4, 5, 6];
let table = new Int32Array(1024 * FIELDS);

/** Fills `table` with a row for each word, and returns their number. "MapleSpruce2" is three words. */
function tokenise(text: string): number {
  if (table.length < text.length * FIELDS) table = new Int32Array(text.length * FIELDS);
  const words = table;
  let row = 0;
  for (let at = 0; at < text.length; ) {
    const opening = classOf(text.charCodeAt(at));
    if (opening === GAP || opening === ACCENT) {
      at++;
      continue;
    }
    words[row + START] = at;
    let length = 0;
    let hash = 0;
    let check = 0;
    for (let previous = opening; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const kind = classOf(code);
      if (kind === ACCENT) continue;
      const continues = kind === previous ? kind !== SYLLABLE : previous === UPPER && kind === LOWER;
      if (length > 0 && !continues) break;
      previous = kind;
      length++;
      hash = (Math.imul(hash, HASH_BASE) + folded[code]) | 0;
      check = (Math.imul(check, CHECK_BASE) + folded[code]) | 0;
    }
    words[row + END] = at;
    words[row + LENGTH] = opening === STOP ? LONGEST_WORD + 1 : length;
    words[row + WEIGHT] = opening === SYLLABLE ? 3 : length;
    words[row + HASH] = hash;
    words[row + CHECK] = check;
    row += FIELDS;
  }
  return row / FIELDS;
}

export function wordsOf(text: string): string[] {
  return Array.from({ length: tokenise(text) }, (_, word) =>
    text.slice(table[word * FIELDS + START], table[word * FIELDS + END]),
  );
}

/** A hash of words `first` to `last`, as if they were written together. */
function hashOf(first: number, last: number, field: number): number {
  let hash = 0;
  for (let row = first * FIELDS; row <= last * FIELDS; row += FIELDS) {
    hash = (Math.imul(hash, powers[field - HASH][table[row + LENGTH]]) + table[row + field]) | 0;
  }
  return hash;
}

function filterBit(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);
}

export interface Phrase<T> {
  value: T;
  words: number;
  /** It is a whole passage, which may be one of many in a long text. */
  long: boolean;
}

export interface Match<T> {
  phrase: Phrase<T>;
  start: number;
  end: number;
  /** As the text divides it. */
  words: number;
}

/**
 * Finds any of very many phrases in a text, in time linear in the text. Case, accents, spaces and punctuation do not
 * count, but a match starts and ends with a word. Only hashes of the phrases are kept.
 */
export class PhraseIndex<T> {
  private readonly phrases = new Map<number, (Phrase<T> & { check: number })[]>();
  /** Quick tests, by hash and by weight, that spare nearly every look-up. Passages are many, and have their own. */
  private readonly shortFilter = new Uint8Array(2 ** FILTER_BITS / 8);
  private readonly longFilter = new Uint8Array(2 ** FILTER_BITS / 8);
  private readonly weights = new Uint8Array(PASSAGE);
  private heaviest = 0;

  get isEmpty(): boolean {
    return this.phrases.size === 0;
  }

  /**
   * Adds a short text whole. Of a long one it adds passages, which start `step` characters apart or at the next word.
   * Returns the first phrase, which keeps its value if it was there already.
   */
  add(text: string, value: T, step = Number.POSITIVE_INFINITY): Phrase<T> | undefined {
    const count = tokenise(text);
    let [opening, next]: [Phrase<T> | undefined, number] = [undefined, 0];
    for (let first = 0; first < count; first++) {
      if (table[first * FIELDS + START] < next) continue;
      let [end, weight] = [first, 0];
      while (end < count && weight < PASSAGE && table[end * FIELDS + LENGTH] <= LONGEST_WORD)
        weight += table[end++ * FIELDS + WEIGHT];
      if (weight === 0 || (first > 0 && weight < PASSAGE)) continue;
      const phrase = this.lookUp(first, end - 1) ?? this.store(first, end - 1, weight, value);
      opening ??= phrase;
      next = table[first * FIELDS + START] + step;
    }
    return opening;
  }

  /** Every match, by its start and then its length. */
  find(text: string): Match<T>[] {
    const matches: Match<T>[] = [];
    const count = this.isEmpty ? 0 : tokenise(text);
    const [words, power] = [table, powers[0]];
    const { shortFilter, longFilter, weights } = this;
    const limit = Math.min(this.heaviest, PASSAGE);
    for (let first = 0; first < count; first++) {
      for (let last = first, hash = 0, weight = 0; last < count && weight < limit; last++) {
        const row = last * FIELDS;
        if (words[row + LENGTH] > LONGEST_WORD) break;
        hash = (Math.imul(hash, power[words[row + LENGTH]]) + words[row + HASH]) | 0;
        weight += words[row + WEIGHT];
        if (weight < PASSAGE && weights[weight] === 0) continue;
        const filter = weight < PASSAGE ? shortFilter : longFilter;
        const bit = filterBit(hash);
        if ((filter[bit >>> 3] & (1 << (bit & 7))) === 0) continue;
        const phrase = this.lookUp(first, last);
        if (!phrase) continue;
        matches.push({ phrase, start: words[first * FIELDS + START], end: words[row + END], words: last - first + 1 });
      }
    }
    return matches;
  }

  private lookUp(first: number, last: number): Phrase<T> | undefined {
    return this.phrases.get(hashOf(first, last, HASH))?.find(({ check }) => check === hashOf(first, last, CHECK));
  }

  private store(first: number, last: number, weight: number, value: T): Phrase<T> {
    const [hash, check] = [hashOf(first, last, HASH), hashOf(first, last, CHECK)];
    const phrase = { value, check, words: last - first + 1, long: weight >= PASSAGE };
    this.phrases.set(hash, [...(this.phrases.get(hash) ?? []), phrase]);
    const filter = phrase.long ? this.longFilter : this.shortFilter;
    filter[filterBit(hash) >>> 3] |= 1 << (filterBit(hash) & 7);
    if (!phrase.long) this.weights[weight] = 1;
    this.heaviest = Math.max(this.heaviest, weight);
    return phrase;
  }
}

/** Hides these phrases in a text, whatever their case and punctuation, and keeps every other character in its place. */
export function masker(phrases: string[]): (text: string) => string {
  const patterns = phrases.map(wordsOf).flatMap((words) => words.join("[^\\p{L}\\p{N}]{0,8}") || []);
  if (patterns.length === 0) return (text) => text;
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join("|")})(?![\\p{L}\\p{N}])`, "giu");
  return (text) => text.replace(pattern, (found) => BARRIER.repeat(found.length));
}
