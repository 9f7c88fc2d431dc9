import { partOnLevel } from "../figures/levels.js";
import type { Part } from "../slots/context.js";
import { askedQuestion } from "../slots/filter-chips.js";
import { arbitrationHeadline, arbitrationQueue } from "./arbitration.js";
import { briefCards, fullCards } from "./cards.js";
import { examples } from "./examples.js";
import { itemRecord } from "./item.js";
import { cellItems, conflictItems, splitItems } from "./item-lists.js";
import { itemBrowser } from "./items.js";
import { labelEstimates } from "./label-estimates.js";
import { labelHeadline, labelQueue } from "./label-sample.js";
import {
  caveats,
  glossary,
  measurement,
  prompts,
  readingNotes,
  runSettings,
  scoringMethods,
  sources,
} from "./methods.js";
import { articleText, design, directory } from "./overview.js";
import { failingHeading, labelLink, writtenExamples } from "./responses.js";
import {
  articlesTerm,
  articleTerm,
  conflictRule,
  criterionTitle,
  itemCount,
  modelFamily,
  studySummary,
  studyTitle,
  subjectName,
  westernCount,
} from "./words.js";

/** Every part, by the name that `<atlas-part>` takes. */
export const PARTS: Record<string, Part> = {
  title: studyTitle,
  summary: studySummary,
  subject: subjectName,
  criterion: criterionTitle,
  "article-term": articleTerm,
  "articles-term": articlesTerm,
  "item-count": itemCount,
  family: modelFamily,
  "western-count": westernCount,
  "conflict-rule": conflictRule,
  design,
  question: askedQuestion,
  articles: directory("article"),
  models: directory("model"),
  countries: directory("country"),
  "article-text": articleText,
  examples: partOnLevel(examples(5, briefCards)),
  "few-examples": partOnLevel(examples(3, briefCards)),
  "full-examples": partOnLevel(examples(3, fullCards)),
  "written-examples": writtenExamples,
  "failing-heading": failingHeading,
  "label-link": labelLink,
  "cell-items": partOnLevel(cellItems),
  "split-items": splitItems,
  "conflict-items": conflictItems,
  items: itemBrowser,
  item: itemRecord,
  "arbitration-headline": arbitrationHeadline,
  arbitration: arbitrationQueue,
  "label-headline": labelHeadline,
  "label-queue": labelQueue,
  "label-estimates": labelEstimates,
  caveats,
  measurement,
  "scoring-methods": scoringMethods,
  "reading-notes": readingNotes,
  "run-settings": runSettings,
  prompts,
  sources,
  glossary,
};
