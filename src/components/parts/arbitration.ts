import { shuffler } from "d3-array";
import { randomLcg } from "d3-random";
import { findConflicts } from "../../lib/analysis/conflicts.js";
import { perSelection } from "../../lib/selection/per-selection.js";
import type { Selection } from "../../lib/selection/selection.js";
import { type ItemRecord, type ItemText, readItems, readNames, readRecords } from "../../lib/store/item-texts.js";
import type { Catalogue } from "../../lib/study/catalogue.js";
import { categoryLabels, type Scale, scaleRange } from "../../lib/study/scale.js";
import { capital, counted } from "../../lib/text/format.js";
import { valueName } from "../../lib/text/words.js";
import type { Arbitration, ArbitrationCase } from "../blocks.js";
import type { Part } from "../slots/context.js";
import { onScores } from "../slots/context.js";
import { answerName, itemTitle } from "./cards.js";
import { PAGE_SIZE, paged } from "./paging.js";

/** More than one person settles at a sitting; filters reach the rest. */
const MAX_QUEUE = 1500;
const SEED = 7;

/** The conflicts that no majority settles, in a fixed random order. */
const unresolvedIn = perSelection((selection): number[] => {
  const open = findConflicts(selection)?.list.filter(({ settledBy }) => settledBy === null) ?? [];
  return shuffler(randomLcg(SEED))(open.map(({ item }) => item));
});

export const arbitrationHeadline: Part = async (context) => {
  const selection = await context.select();
  if (!findConflicts(selection)) return [{ type: "headline", title: "No two models differ here" }];
  const { length } = unresolvedIn(selection);
  if (length === 0) {
    const title = "A majority settles every conflict here";
    return [{ type: "headline", title, lead: "Nothing is left for a person to decide." }];
  }
  const title = `${counted(length, "conflict")} ${length === 1 ? "has" : "have"} no majority. You can settle them`;
  const lead = length > MAX_QUEUE ? `The first ${MAX_QUEUE} are queued; filter to reach the rest.` : undefined;
  return [{ type: "headline", title, lead }];
};

export const arbitrationQueue = onScores(async (chosen, context) => {
  const selection = findConflicts(chosen)?.selection;
  const queue = unresolvedIn(chosen).slice(0, MAX_QUEUE);
  if (!selection || queue.length === 0) return [];
  const { study, catalogue, criterion, scale, keys } = selection;
  const shuffle = shuffler(randomLcg(SEED));
  const { page } = paged(context, queue);
  // A model's reasons are with its rating or, where they were reviewed, in its traces.
  const shown = new Set(page);
  const traces = [...keys.parent.keys()].filter((item) => shown.has(keys.parent[item]));
  const [names, records] = await Promise.all([readNames(study, queue), readRecords(study, page)]);
  const texts = await readItems(study, traces);
  const cases = records.map((record) => caseOf(selection, record, texts, shuffle));
  const block: Arbitration = {
    type: "arbitration",
    study: catalogue.id,
    criterion: criterion.id,
    question: criterion.question ?? criterion.title,
    choices: choicesOf(scale),
    range: scale.type === "continuous" ? scaleRange(scale) : undefined,
    queue: queue.map((item) => names.get(item)?.item ?? ""),
    batch: PAGE_SIZE,
    cases,
  };
  return [block];
});

function caseOf(
  { catalogue, criterion, models }: Selection,
  { item, ratings }: ItemRecord,
  traces: ItemText[],
  shuffle: <T>(list: T[]) => T[],
): ArbitrationCase {
  const blind = blinder(catalogue);
  const positions = models.flatMap(({ id, method }) => {
    const samples = ratings.filter(
      (rating) =>
        rating.criterion === criterion.id && rating.rater === id && rating.method === method && rating.value !== null,
    );
    if (samples.length === 0) return [];
    const trace = traces.find(
      ({ parent, author, sample }) => parent === item.item && author === id && sample === samples[0].sample,
    );
    const reason = samples[0].rationale ?? trace?.text ?? null;
    return [
      { value: samples.map((sample) => answerName(criterion, sample)).join(", "), reason: reason && blind(reason) },
    ];
  });
  const article = catalogue.articles.find(({ id }) => id === item.article)?.title ?? null;
  return {
    item: item.item,
    article,
    title: item.author ? capital(catalogue.terms.item) : blind(itemTitle(catalogue, item)),
    text: item.text && blind(item.text),
    positions: shuffle(positions),
  };
}

/** Models sometimes name themselves or their maker. */
function blinder({ raters }: Catalogue): (text: string) => string {
  const names = raters
    .filter(({ kind }) => kind === "model")
    .flatMap(({ id, name, family }) => [id, name, family ?? "", /^\p{L}{3,}/u.exec(name)?.[0] ?? ""]);
  const patterns = [...new Set(names)]
    .filter((name) => name.length > 1)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${patterns.join("|") || "(?!)"})(?![\\p{L}\\p{N}])`, "gu");
  return (text) => text.replace(pattern, "[a model]");
}

/** The scale's points or, on a continuous scale, the middle of each band. */
function choicesOf(scale: Scale): Arbitration["choices"] {
  if (scale.type !== "continuous") {
    const words = scale.points.every((point, position) => point === position);
    return scale.points.map((point, position) => ({
      label: valueName(scale, point),
      rating: words ? categoryLabels(scale)[position] : String(point),
    }));
  }
  const bounds = [scale.min, ...scale.cuts, scale.max];
  return bounds
    .slice(1)
    .map((upper, band) => Number(((bounds[band] + upper) / 2).toFixed(6)))
    .map((middle) => ({ label: valueName(scale, middle), rating: String(middle) }));
}
