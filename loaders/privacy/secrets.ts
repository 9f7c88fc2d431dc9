import type { NameScrubber } from "./names.js";
import { isAllOrdinary, isOrdinary } from "./ordinary-words.js";
import { fold, type Match, masker, type Phrase, PhraseIndex, wordsOf } from "./phrase-index.js";

export const COUNTRIES = "countries";
export const NAMES = "names";
const REDACTED = "[withheld]";

interface Secret {
  /** What it is one of, as `publish.withhold` says it. */
  of: string;
  /** It counts only as it is spelt here: a number, since pages are full of digits, or "US" and "Turkey". */
  exact?: string;
}

export interface Leak {
  of: string;
  written: string;
}

/** What must not be in a study's output. It lives only in memory. */
export class Secrets {
  private readonly index = new PhraseIndex<Secret>();
  private readonly released = new Set<Phrase<Secret>>();
  private readonly mask: (text: string) => string;
  private names?: { scrubber: NameScrubber; declared: Set<string> };

  constructor(allowed: string[] = []) {
    this.mask = masker(allowed);
  }

  get withholdsAny(): boolean {
    return !this.index.isEmpty;
  }

  get isEmpty(): boolean {
    return this.index.isEmpty && !this.names;
  }

  /** SQL on `cell` that is true of every text that may hold a secret or a name. */
  get suspectSql(): string {
    return this.withholdsAny ? "true" : (this.names?.scrubber.suspectSql ?? "false");
  }

  /** A value that could stand anywhere by chance, such as "yes" or "12", is not looked for. */
  add(of: string, values: string[], step?: number): void {
    const secret = { of };
    for (const value of values) {
      if (!/\p{L}/u.test(value)) {
        const digits = value.replace(/^\D+|\D+$/g, "");
        if (digits.replace(/\D/g, "").length >= 7) this.index.add(digits, { of, exact: digits });
      } else if (of === COUNTRIES) {
        const alsoWord = value.length <= 3 || isOrdinary(value);
        this.index.add(value, alsoWord ? { of, exact: value } : secret);
      } else if (isDistinctive(value)) this.index.add(value, secret, step);
    }
  }

  /** People's names, except those that `declared` publishes on purpose, as a study's authors are. */
  addNames(scrubber: NameScrubber, declared: string): void {
    if (!scrubber.knowsPeople) return;
    // By their words, since whoever is named there may also be cited as "Spruce, M.".
    const words = scrubber.spellingsIn(declared).flatMap(wordsOf).map(fold);
    this.names = { scrubber, declared: new Set(words) };
  }

  /** What a public text holds is no secret, as when a withheld rationale quotes the item. */
  release(text: string, applies: (of: string) => boolean): void {
    for (const { phrase } of this.matches(text)) if (applies(phrase.value.of)) this.released.add(phrase);
  }

  isIn(text: string): boolean {
    return this.matches(text).length > 0;
  }

  /** Takes short secrets out of a text. One that quotes a passage goes whole, since the quotation's ends are unknown. */
  redact(text: string): string | null {
    const matches = this.matches(text);
    if (matches.some(({ phrase }) => phrase.long)) return null;
    let [result, done] = ["", 0];
    for (const { start, end } of matches) {
      if (start >= done) result += text.slice(done, start) + REDACTED;
      done = Math.max(done, end);
    }
    return result + text.slice(done);
  }

  /** The same for a text that must stay a text. */
  redactAll(text: string): string {
    return this.redact(text) ?? REDACTED;
  }

  leaksIn(text: string): Leak[] {
    const leaks = this.matches(text).map(({ phrase, start, end }) => ({
      of: phrase.value.of,
      written: text.slice(start, end),
    }));
    for (const { start, end, doubtful, known } of this.names?.scrubber.mentions(text) ?? []) {
      const written = text.slice(start, end);
      // Someone whose id was "rater_2" cannot be told from the pseudonym.
      const isPseudonym = /^(?:person|rater|author)[\W_]*\d+$/.test(fold(written));
      const isDeclared = wordsOf(written).every(
        (word) => /^[a-z]$/i.test(word) || this.names?.declared.has(fold(word)),
      );
      if (known && !doubtful && !isPseudonym && !isDeclared) leaks.push({ of: NAMES, written });
    }
    return leaks;
  }

  private matches(text: string): Match<Secret>[] {
    return this.index.find(this.mask(text)).filter(({ phrase, words, start, end }) => {
      if (this.released.has(phrase)) return false;
      const { exact } = phrase.value;
      if (exact) return text.slice(start, end) === exact && !/\d\.$/.test(text.substring(start - 2, start));
      // "to go" is not Togo.
      return phrase.long || words <= phrase.words;
    });
  }
}

function isDistinctive(value: string): boolean {
  if (value.length > 60) return true;
  const words = wordsOf(value);
  const letters = words.join("").length;
  return letters >= 12 || (letters >= (/^\p{L}+$/u.test(value) ? 4 : 6) && !isAllOrdinary(value));
}
