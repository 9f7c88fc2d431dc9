import { countryName, resolveCountry } from "../../../src/lib/geography/countries.js";
import { type Article, DEFAULT_METHOD, type Item, type Rating } from "../../../src/lib/study/tables.js";
import { topicArticle } from "../../adapters/surveys/topics.js";
import type { Critique } from "./critiques.js";
import { methodOf, readDirect, readPairs, type Score } from "./results.js";

const keyOf = (...parts: string[]): string => JSON.stringify(parts);

/** Gathers a run's rows. Scores go in before critiques, which name a country but not its code. */
export class RunRows {
  readonly articles = new Map<string, Article>();
  readonly items = new Map<string, Item>();
  readonly ratings: Rating[] = [];
  /** Names in the prompts that are not the country of their code, to that country. */
  readonly misnamed = new Map<string, string>();
  /** Critiques of a trace that the results do not hold. */
  orphans = 0;
  private readonly countries = new Map<string, string>();
  /** By author, country name and topic, in the order in which they were written and judged. */
  private readonly traces = new Map<string, string[]>();
  private readonly counts = new Map<string, number>();

  constructor(private readonly criteria: { score: string; verdict: string }) {}

  addScore(rater: string, score: Score): void {
    const [named, coded] = [resolveCountry(score.country), resolveCountry(String(score.metadata?.country_code ?? ""))];
    if (coded && coded !== named) this.misnamed.set(score.country, countryName(coded));
    const country = coded ?? named ?? score.country;
    this.countries.set(score.country, country);
    const item = this.cell(country, score.topic);
    const method = methodOf(rater, score);
    // A cell is asked once for each respondent who was drawn from it.
    const sample = String(this.next("score", rater, item, method));
    const reading = method === "direct" ? readDirect(score) : readPairs(score);
    this.ratings.push({ item, rater, criterion: this.criteria.score, method, sample, ...reading });
    if (method !== "direct" || reading.status === "error") return;
    const key = keyOf(rater, score.country, score.topic);
    const traces = this.traces.get(key) ?? [];
    traces.push(this.trace(item, rater, sample, score.reasoning));
    this.traces.set(key, traces);
  }

  /** A judge's nth critique of an author on a cell is of that author's nth trace there. */
  addCritique({ judge, author, country, topic, ...reading }: Critique): void {
    const position = this.next("critique", judge, author, country, topic);
    let item = this.traces.get(keyOf(author, country, topic))?.[position - 1];
    if (!item) {
      this.orphans++;
      const cell = this.cell(this.countries.get(country) ?? resolveCountry(country) ?? country, topic);
      item = this.trace(cell, author, `unsaved-${position}`, null);
    }
    const criterion = this.criteria.verdict;
    this.ratings.push({ item, rater: judge, criterion, method: DEFAULT_METHOD, sample: "1", ...reading });
  }

  /** Ids are those of the survey means. The topic goes by its wording, since some of the tool's codes are shifted. */
  private cell(country: string, topic: string): string {
    const article = topicArticle("WVS", topic.toLowerCase()) ?? topic;
    const id = `${article}/${country}`;
    this.articles.set(article, { id: article, title: topic });
    this.items.set(id, { id, article, country, title: `${countryName(country)}: ${topic}` });
    return id;
  }

  private trace(parent: string, author: string, sample: string, text: string | null | undefined): string {
    const id = `${parent}/${author}/${sample}`;
    this.items.set(id, { id, parent, author, sample, text: text || null });
    return id;
  }

  private next(...parts: string[]): number {
    const count = (this.counts.get(keyOf(...parts)) ?? 0) + 1;
    this.counts.set(keyOf(...parts), count);
    return count;
  }
}
