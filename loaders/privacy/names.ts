import { literal } from "../../src/lib/database/sql.js";
import { namesRater } from "../../src/lib/reading/kinds/rater-names.js";
import { isCapitalised, isOrdinary } from "./ordinary-words.js";
import { BARRIER, fold, type Match, masker, PhraseIndex, wordsOf } from "./phrase-index.js";

export interface Person {
  /** What stands in their place. */
  name: string;
  /** Their id, name, address or number. */
  known: string[];
}

const ADDRESS =
  /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]{1,64}(?:'[\p{L}\p{N}._%+-]{1,64})?@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,63}/gu;
/** Shorter ids, such as "A" or "R2", name nobody and stand for much else. */
const TELLING = /\p{L}.*\p{L}.*\p{L}|\p{Lo}{2}|^.{6}/u;
const WRITTEN_AS_ONE = /^[\p{L}\p{M}\p{N}]+(?:[\s_.,'’()+-]{1,3}[\p{L}\p{M}\p{N}]+)*$/u;
const PHONE_NUMBER = /^\d+(?:[ ()-]{1,2}\d+)*$/;
/** After these, a capital does not make a word a name. */
const NO_NAME_AFTER = /(?:[^\p{L}\p{N},;&@ ]|\b(?:the|an?|this|that)|^) *$/iu;
/** With more names than this, a search for them is slower than reading every text. */
const MAX_CLUES = 200;
const CLUE_LETTERS = 6;
export const SOMEONE = "[name]";

export function hasAddress(text: string): boolean {
  return text.includes("@") && text.search(ADDRESS) >= 0;
}

/** One way to write a name. */
interface Form {
  pseudonym: string;
  /** A first name or a surname, which others may share. */
  part: boolean;
  /** For a role and a number or letter, such as "nurse_a": how it is spelt. */
  code?: string;
}

export interface Mention {
  start: number;
  end: number;
  pseudonym: string;
  /** It is one word that may as well mean something or someone else. */
  doubtful: boolean;
  /** False of a stranger's address. */
  known: boolean;
}

/** Finds and replaces people's names, and every e-mail address. Time is linear in the text. */
export class NameScrubber {
  /** The names that were replaced in some text, as they were written. */
  readonly replaced = new Set<string>();
  /** Doubtful words that the study's content uses, and that are therefore left alone everywhere. */
  readonly left = new Set<string>();
  private readonly forms = new PhraseIndex<Form>();
  private readonly addresses = new Map<string, string>();
  /** Names of one capitalised word, as the data has them. */
  private readonly oneWordNames = new Set<string>();
  private readonly clues = new Set<string>();
  private readonly mask: (text: string) => string;

  constructor(people: Person[], allowed: string[] = []) {
    this.mask = masker(allowed);
    for (const { name, known } of people) for (const text of known) this.addPerson(text, name);
  }

  /** SQL on `cell` that is true of every text that may name someone. Far quicker than reading them all. */
  get suspectSql(): string {
    if (this.forms.isEmpty) return "contains(cell, '@')";
    const clues = [...this.clues].filter((clue) => /^\w+$/.test(clue));
    if (clues.length > MAX_CLUES) return "true";
    const pattern = ["@", ...clues.map((clue) => [...clue].join("[^a-z0-9]{0,3}"))].join("|");
    // DuckDB strips marks from other scripts than `fold` does, so such a name may be in any text beyond ASCII.
    const wide = clues.length < this.clues.size ? "OR strlen(cell) <> length(cell)" : "";
    return `regexp_matches(lower(strip_accents(cell)), ${literal(pattern)}) ${wide}`;
  }

  get knowsPeople(): boolean {
    return !this.forms.isEmpty || this.addresses.size > 0;
  }

  /** For what was rated, where a first name may be anyone's: replaces only whole names. */
  scrub(text: string): string {
    return this.replace(text, (word) => {
      this.left.add(fold(word));
      return false;
    });
  }

  /** For what raters wrote, where they call each other by first name. Scrub all content first. */
  scrubRemark(text: string): string {
    return this.replace(text, (word) => !this.left.has(fold(word)));
  }

  /** Ids have no grammar and nothing is lost by replacing one, so any part of a name counts. */
  isInId(id: string): boolean {
    const isPart = ({ words, start, end }: Match<Form>): boolean =>
      words === 1 && !isOrdinary(id.slice(start, end)) && !isInHash(id, start, end);
    const text = this.mask(id);
    if (text.split(" / ").some((part) => this.oneWordNames.has(part))) return true;
    return this.mentions(id).some(({ doubtful }) => !doubtful) || this.forms.find(text).some(isPart);
  }

  /** Wherever a text has the letters of a whole name or an address, whatever it means by them. */
  spellingsIn(text: string): string[] {
    const names = this.forms.find(text).filter(({ phrase }) => !phrase.value.part);
    return [...names.map(({ start, end }) => text.slice(start, end)), ...(text.match(ADDRESS) ?? [])];
  }

  /** In the order of the text, and without overlap. */
  mentions(written: string): Mention[] {
    const found: Mention[] = [];
    let text = this.mask(written);
    if (text.includes("@")) {
      text = text.replace(ADDRESS, (address, start: number) => {
        const owner = this.addresses.get(address.toLowerCase());
        const [end, pseudonym] = [start + address.length, owner ?? "[e-mail address]"];
        found.push({ start, end, pseudonym, doubtful: false, known: owner !== undefined });
        return BARRIER.repeat(address.length);
      });
    }
    let done = 0;
    for (const match of this.forms.find(text).sort((a, b) => a.start - b.start || b.end - a.end)) {
      const verdict = match.start >= done && judge(text, match);
      if (!verdict) continue;
      const { start, end, phrase } = match;
      found.push({ start, end, pseudonym: phrase.value.pseudonym, doubtful: verdict === "doubtful", known: true });
      done = end;
    }
    return found.sort((a, b) => a.start - b.start);
  }

  private replace(text: string, settle: (word: string) => boolean): string {
    let [result, done] = ["", 0];
    for (const { start, end, pseudonym, doubtful } of this.mentions(text)) {
      const written = text.slice(start, end);
      if (doubtful && !settle(written)) continue;
      if (!written.includes("@")) this.replaced.add(written);
      result += text.slice(done, start) + pseudonym;
      done = end;
    }
    return result + text.slice(done);
  }

  private addPerson(text: string, pseudonym: string): void {
    const addresses = text.match(ADDRESS) ?? [];
    for (const address of addresses) this.addresses.set(address.toLowerCase(), pseudonym);
    const mailboxes = addresses.map((address) => address.split("@")[0]);
    const names = [text.replace(ADDRESS, ""), ...mailboxes, ...mailboxes.map((name) => name.replace(/\d+$/, ""))];
    for (const name of names) {
      const words = wordsOf(name);
      const numbered = /\d/.test(name) || (words.length === 2 && /^[a-z]$/i.test(words[1]));
      const isRole = words.every(isOrdinary) && namesRater(name);
      if (isRole && words.length === 1) continue;
      if (/^\p{Lu}\p{Ll}{2,}$/u.test(name)) this.oneWordNames.add(name);
      const code = numbered && words.length === 2 && words.every(isOrdinary) ? fold(name) : undefined;
      this.addForm(words, { pseudonym, part: false, code });
      if (numbered || isRole || words.length < 2) continue;
      const [given, surname] = [words[0], words[words.length - 1]];
      const others = [
        [surname, ...words.slice(0, -1)],
        [...words.slice(1), given],
        [given, surname],
      ];
      if (!/\p{Lo}/u.test(name)) others.push([given[0], surname]);
      for (const form of others) this.addForm(form, { pseudonym, part: false });
      for (const word of words) this.addForm([word], { pseudonym, part: true });
    }
  }

  private addForm(words: string[], form: Form): void {
    const letters = fold(words.join(""));
    const known = TELLING.test(letters) ? this.forms.add(words.join(" "), form)?.value : undefined;
    if (!known) return;
    this.clues.add(letters.slice(0, CLUE_LETTERS));
    known.part &&= form.part;
    if (known.pseudonym !== form.pseudonym) known.pseudonym = SOMEONE;
  }
}

/** Whether the letters of a name are, at this place in a text, that name. */
function judge(text: string, { phrase, start, end, words: count }: Match<Form>): "name" | "doubtful" | false {
  const written = text.slice(start, end);
  const { part, code } = phrase.value;
  if (!WRITTEN_AS_ONE.test(written) || isInHash(text, start, end)) return false;
  if (!/\p{L}/u.test(written)) return PHONE_NUMBER.test(written) && !/\d\.$/.test(before(text, start)) && "name";
  const words = wordsOf(written);
  const ordinary = words.every(isOrdinary);
  if (count === 1 && (ordinary || part)) {
    return isCapitalised(written) && !(ordinary && NO_NAME_AFTER.test(before(text, start))) && "doubtful";
  }
  if (part) return false;
  if (!/[\s,'’]/.test(written)) {
    // "privacy-1" is not the rater "privacy_1".
    return (!code || fold(written) === code || !/[.-]/.test(written)) && "name";
  }
  if (!ordinary && count <= phrase.words) return "name";
  // Ordinary words in a row, as in "gave the nurse a chart", are a name only if they are written as one.
  const numberedRole = words.length > 2 && /\d$/.test(written) && count === phrase.words;
  return (numberedRole || words.every(isCapitalised)) && !/\p{L}{3}\.\s/u.test(written) && "name";
}

function before(text: string, start: number): string {
  return text.slice(Math.max(0, start - 8), start);
}

/** "ada" in "3ada9f". */
function isInHash(text: string, start: number, end: number): boolean {
  const [left, right] = [/[^\W_]*$/.exec(before(text, start)), /^[^\W_]*/.exec(text.slice(end, end + 8))];
  const around = `${left}${right}`;
  return /\d/.test(around) && /^[\da-f]+$/.test(around + text.slice(start, end));
}
