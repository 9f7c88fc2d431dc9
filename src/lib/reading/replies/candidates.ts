import { cueOf, endsOn, lastWord, NOT_A_RATING, plainName } from "./answer-names.js";
import { matchesOf } from "./reply-text.js";

/** How plainly a reply gives something as its answer, from most to least. */
export const RANK = {
  /** Under the name that the prompt asked for. */
  asked: 0,
  /** "Rating: 4", "Verdict: VALID". */
  stated: 1,
  /** "I give it a 4", or a 4 on a line of its own. */
  implied: 2,
  /** "Severity score: 4", "so maybe Rating: 4". It weighs as much, but not against a refusal. */
  qualified: 2.5,
  /** "It deserves a rating of 4", "Fine. 4/5". */
  passing: 3,
} as const;

/** A place in a reply that could be its answer. */
export interface Candidate<T> {
  /** Undefined for a hedge, such as "3 or 4" or "N/A". */
  value: T | undefined;
  rank: number;
  start: number;
  end: number;
  /** The word that announces it. */
  cue?: string;
  /** Called final by the reply. */
  final?: boolean;
}

type Standing = Pick<Candidate<unknown>, "rank" | "cue" | "final">;

const REACH = 160;
const SENTENCE_END = /[.!?] |[;\u3002]|(?<!:)\n/;
const CLAUSE_END = /[:,(\n\u2014]| - |\d[.)]/;
const FILLER =
  /^(?:(?:step \d+|\d+|so|thus|therefore|hence|and|my|our|the|final|overall|total|revised|corrected) |最终|最終|综合|总)*/;
const FINAL = /\b(?:final|revised|corrected)\b|最终|最終/;
const TENTATIVE = /\b(?:initial|preliminary|tentative|draft|previous|original|max(?:imum)?|min(?:imum)?|perfect)\b/;
const SOMEONE_ELSES = /(?:'s|\bits|\btheir|\bhis|\bher|correct|right|wrong|true|expected|reference|gold) \p{L}+$/u;
const REPORTED = new RegExp(
  String.raw`\b(?:says|said|claims|states|writes|wrote|(?:ends|ended|ending) (?:with|in|on)|reads|contains|includes|` +
    String.raw`asks|demands|requests|instructs|reports|quotes|gave|itself|own|embedded|injected)\b` +
    String.raw`(?: (?!so\b|thus\b|therefore\b|hence\b|my\b|i\b|but\b|and\b)\S+){0,4}$`,
);
const SUPPOSED = /\b(?:if|unless|not|never|cannot)\b|n't\b/;
/** What follows a point of the scale that is explained, not given. */
const LEGEND =
  /^["')\]]? (?:would|means|indicates|denotes|represents|requires|is (?:for|reserved|given|used|the|when)\b)|^ ?= [^\n\d]{1,60}\d ?=/i;
/** What follows a number that counts something, or a label that is an ordinary word. */
const RUNS_ON =
  /^ (?!(?:because|since|as|out|stars?|points?|for|with|and|but|which|on|due|given|based|overall|here|is|seems|wins|to|it|this|they)\b)\p{Ll}/u;
const QUOTATION = /"(?:[^"\\\n]|\\.){0,2000}"|(?<![\p{L}\d])'[^'\n]{1,200}'(?!\p{L})|^>.*/gmu;

/** A plain answer, and what the words around a place in it say of whose answer stands there. */
export class Surroundings {
  /** For each character, 1 more than where its quotation opens, or 0. */
  private readonly quoted: Uint32Array;

  constructor(
    readonly text: string,
    private readonly asked: string[],
  ) {
    const quotations = matchesOf(text, QUOTATION);
    this.quoted = new Uint32Array(quotations.length > 0 ? text.length : 0);
    for (const { index, 0: quotation } of quotations) {
      this.quoted.fill(index + 1, index + 1, index + quotation.length - 1);
    }
  }

  runsOn(end: number): boolean {
    return RUNS_ON.test(this.text.slice(end, end + 20));
  }

  /** The standing of a value whose name ends at `start`. `inProse` is for "is" in place of a colon. */
  named(start: number, end: number, inProse: boolean): Standing | undefined {
    const sentence = this.sentenceBefore(start).replace(/ ?\([^()\n]{0,40}\)$/, "");
    const clause = plainName(sentence.split(CLAUSE_END).at(-1) ?? "");
    const name = clause.replace(FILLER, "");
    const cue = cueOf(name);
    const isAsked = this.asked.some((phrase) => endsOn(phrase, name));
    const endsAsAsked = this.asked.some((phrase) => endsOn(name, lastWord(phrase)));
    if (!cue && !endsAsAsked) return undefined;
    if (NOT_A_RATING.test(name) || TENTATIVE.test(name) || this.isDisowned(start, end)) return undefined;
    if (!cue?.firm && (SOMEONE_ELSES.test(name) || (this.runsOn(end) && !isAsked))) return undefined;

    const isPlain = isAsked || name === cue?.word;
    const standing = { cue: cue?.word ?? lastWord(name), final: FINAL.test(clause) };
    if (inProse && !(isPlain && /\b(?:my|final)\b/.test(clause))) {
      const isGiven = !SUPPOSED.test(clause) && !this.runsOn(end);
      return isGiven ? { rank: isPlain ? RANK.qualified : RANK.passing } : undefined;
    }
    if (isPlain && !this.quoted[start]) return { ...standing, rank: isAsked ? RANK.asked : RANK.stated };
    // With the prompt known, a score under another name is the answer to another question.
    const isOther = this.asked.length > 0 && !endsAsAsked && !isPlain;
    return isOther ? undefined : { ...standing, rank: RANK.qualified };
  }

  /** Whether a value without a name is the writer's own, and meant. */
  isMeant(start: number, end: number): boolean {
    const sentence = this.sentenceBefore(start);
    const words = plainName(sentence.split(/\bbut\b|\bso\b/).at(-1) ?? "");
    const isSupposed = /\b(?:if|unless)\b/.test(words) || /(?:\bnot|\bnever|\bcannot|n't)(?: \S+)?$/.test(words);
    return !isSupposed && !NOT_A_RATING.test(words) && !this.isDisowned(start, end);
  }

  /** Quoted, reported of the text under review, or a part of the scale's legend. */
  private isDisowned(start: number, end: number): boolean {
    if (LEGEND.test(this.text.slice(end, end + 80))) return true;
    // In "It contains an error, Rating: 2" the comma ends the report; in "It says, Rating: 2" it does not.
    const [last, previous = ""] = this.sentenceBefore(start).split(", ").reverse();
    if (REPORTED.test(plainName(`${lastWord(previous)} ${last}`))) return true;
    if (!this.quoted[start]) return false;
    // A model that was told to end with "Rating: n" may keep the quotation marks.
    const opening = this.quoted[start] - 1;
    const standsAlone = this.sentenceBefore(opening).trim() === "" && start - opening < 30;
    return !standsAlone;
  }

  private sentenceBefore(position: number): string {
    const before = this.text.slice(Math.max(position - REACH, 0), position);
    // In JSON, each field is a sentence.
    return (
      before
        .split(SENTENCE_END)
        .at(-1)
        ?.split(/", ?(?=")/)
        .at(-1) ?? ""
    );
  }
}

/** The answer among the plainest candidates. Where those disagree there is none. */
export function choose<T>(candidates: Candidate<T>[], isSame: (a: T, b: T) => boolean): Candidate<T> | undefined {
  const best = candidates.reduce((least, { rank }) => Math.min(least, Math.floor(rank)), Number.POSITIVE_INFINITY);
  const plainest = candidates.filter(({ rank }) => Math.floor(rank) === best).sort((a, b) => a.start - b.start);
  const last = plainest.at(-1);
  if (last?.value === undefined) return undefined;
  const { value } = last;
  // An earlier hedge is the format repeated, or a doubt since settled.
  const rivals = plainest.filter((other) => other.value !== undefined && !isSame(other.value, value));
  const isOverruled = (rival: Candidate<T>): boolean => Boolean(last.final) && !rival.final && rival.cue === last.cue;
  if (!rivals.every(isOverruled)) return undefined;
  const agreeing = plainest.filter((other) => other.value !== undefined && isSame(other.value, value));
  return agreeing.reduce((kept, other) => (other.rank < kept.rank ? other : kept));
}
