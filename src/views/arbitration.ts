import { shuffler } from "d3-array";
import { randomLcg } from "d3-random";
import { answerName, itemTitle } from "../components/figures/cards.js";
import { PAGE_SIZE, paged } from "../components/figures/paging.js";
import { findConflicts } from "../lib/analysis/conflicts.js";
import type { Selection } from "../lib/selection/selection.js";
import { type ItemRecord, type ItemText, readItems, readNames, readRecords } from "../lib/store/item-texts.js";
import type { Catalogue } from "../lib/study/catalogue.js";
import { categoryLabels, type Scale, scaleRange } from "../lib/study/scale.js";
import { capital, counted } from "../lib/text/format.js";
import { valueName } from "../lib/text/words.js";
import type { Arbitration, ArbitrationCase } from "../page/page.js";
import { NO_CONFLICTS } from "./conflicts.js";
import type { View } from "./context.js";

/** More than one person settles at a sitting; filters reach the rest. */
const MAX_QUEUE = 1500;
const SEED = 7;

export const arbitration: View = async (chosen, links) => {
  const found = findConflicts(chosen);
  if (!found) return NO_CONFLICTS;
  const { selection } = found;
  const { study, catalogue, criterion, scale, keys } = selection;
  const shuffle = shuffler(randomLcg(SEED));
  const unresolved = shuffle(found.list.filter(({ majority }) => majority === null).map(({ item }) => item));
  if (unresolved.length === 0)
    return {
      title: "A majority settles every conflict here",
      lead: "Nothing is left for a person to decide.",
      blocks: [],
    };
  const queue = unresolved.slice(0, MAX_QUEUE);
  const { page } = paged(selection, links, queue);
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
  return {
    title: `${counted(unresolved.length, "conflict")} ${unresolved.length === 1 ? "has" : "have"} no majority. You can settle them`,
    lead: `They come in random order, without the models' names or the reference. Your answers stay in this browser until you export them.${queue.length < unresolved.length ? ` The first ${MAX_QUEUE} are queued; filter to reach the rest.` : ""}`,
    blocks: [block],
  };
};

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
