import { westernFlags } from "../../lib/analysis/regions.js";
import { describeScale } from "../../lib/study/scale.js";
import { capital, counted, listed, show } from "../../lib/text/format.js";
import { misalignedMeans, referenceName } from "../../lib/text/words.js";
import { listOf } from "../blocks.js";
import { bandsNote } from "../figures/shared.js";
import type { Part } from "../slots/context.js";

export const caveats: Part = ({ study }) => listOf(study.catalogue.caveats);
export const readingNotes: Part = ({ study }) => listOf(study.catalogue.notes);

export const scoringMethods: Part = ({ study }) =>
  listOf(study.catalogue.methods.map(({ title, description }) => description && `${capital(title)}: ${description}`));

export const runSettings: Part = ({ study }) =>
  listOf(study.catalogue.protocol?.settings.map(({ name, value }) => `${name}: ${value}`) ?? []);

export const prompts: Part = ({ study }) =>
  study.catalogue.protocol?.prompts.map(({ title, text }) => ({ type: "quote", heading: `Prompt: ${title}`, text })) ??
  [];

export const sources: Part = ({ study: { catalogue } }) =>
  listOf([
    ...catalogue.sources.map(({ credit, licence, homepage }) => ({
      text: `${credit}. Licence: ${licence}.`,
      href: homepage,
    })),
    `The study's licence: ${catalogue.licence ?? "none stated"}.`,
    catalogue.citation && `Cite as: ${catalogue.citation}`,
  ]);

export const glossary: Part = () => [{ type: "glossary" }];

export const measurement: Part = async (context) => {
  const selection = await context.select();
  const { catalogue, criterion, scale } = selection;
  const { count, groups, unit } = catalogue.clusters;
  const clusters = unit === "group" ? `${counted(count, "group")} of related items` : counted(count, unit);
  const batches = groups < count ? `, dealt into ${groups} fixed batches` : "";
  const flags = westernFlags(selection);
  const western = catalogue.countries.filter((_, country) => flags[country]).map(({ name }) => name);
  return listOf([
    criterion.question && `Raters were asked: “${criterion.question}”`,
    `The scale is ${describeScale(scale)}. ${bandsNote(selection) ?? ""}`,
    criterion.referenced > 0
      ? `${show(criterion.referenced, "count")} items have a reference, ${referenceName(selection)}. ` +
        `A rating is misaligned when it is ${misalignedMeans(selection)}.`
      : "No item has a reference.",
    criterion.repeated &&
      scale.type === "nominal" &&
      "Where a rater's samples tie between words, that counts as a miss; without a reference, it has no score.",
    `Intervals come from leaving out each of ${clusters} in turn${batches} (the jackknife). In a ranking, ` +
      "a difference is called clear only after allowing for every pair that could have been picked.",
    western.length > 0 && `The Western group is ${listed(western, western.length)}.`,
  ]);
};
