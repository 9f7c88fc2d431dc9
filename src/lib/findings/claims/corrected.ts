import {
  correctedByAuthor,
  correctedOverall,
  detectableDifference,
  isCorrectable,
  leadingJudge,
  marginFor,
  signAgainst,
} from "../../analysis/corrected.js";
import { measuresOf } from "../../analysis/labels.js";
import { hasResponses, responseParts } from "../../analysis/responses.js";
import { signsOfChoice } from "../../analysis/sample-check.js";
import { authorsOf } from "../../analysis/systems.js";
import type { Selection, Series } from "../../selection/selection.js";
import { correctedEstimates, labelsNeeded, leastMargin } from "../../statistics/prediction-powered.js";
import { endsOf, testRanking } from "../checks.js";
import type { Finding } from "../finding.js";
import { finding } from "../scope.js";
import { spanOf } from "./responses.js";
import { namesOf } from "./subject.js";

function judgeToCorrect(selection: Selection): Series | undefined {
  return isCorrectable(selection) ? leadingJudge(selection) : undefined;
}

export async function corrected(selection: Selection): Promise<Finding[]> {
  const judge = judgeToCorrect(selection);
  if (!judge) return [];
  const signs = await signsOfChoice(selection);
  if (signAgainst(signs, false)) {
    const facts = { judge: judge.name, dependOn: signs.map(({ what }) => what) };
    return [finding(selection, "chosen-labels", { subject: [judge.id], verdict: "untested", facts })];
  }
  const [measure] = measuresOf(selection);
  const mean = correctedOverall(selection, judge, measure);
  if (mean.labelled === 0) return [];
  const estimates = correctedEstimates(mean);
  const author = correctedByAuthor(selection, judge, measure).findIndex(({ judged }) => judged === mean.judged);
  const parts = hasResponses(selection.criterion) ? await responseParts(selection) : undefined;
  const margin = marginFor(selection, mean);
  return [
    finding(selection, "corrected", {
      subject: [judge.id],
      estimate: estimates.corrected,
      verdict: estimates.corrected.low === null ? "untested" : "descriptive",
      facts: {
        judge: judge.name,
        author: authorsOf(selection)[author]?.name,
        measure,
        judged: mean.judged,
        labelled: mean.labelled,
        judgeOnly: mean.judgeOnly.value as number,
        peopleOnly: mean.peopleOnly.value as number,
        margin,
        needed: labelsNeeded(mean, margin),
        leastMargin: leastMargin(mean),
        differsBy: parts?.facet.title,
      },
    }),
  ];
}

export async function correctedAuthors(selection: Selection): Promise<Finding[]> {
  const judge = selection.criterion.authored ? judgeToCorrect(selection) : undefined;
  if (!judge || signAgainst(await signsOfChoice(selection), true)) return [];
  const [measure] = measuresOf(selection);
  const means = (each: Selection) => correctedByAuthor(each, judge, measure).map((mean) => mean.corrected);
  // Without the only person who labelled there is no correction to recheck.
  const checked = testRanking(selection, means, "highest", { people: selection.humans.length > 1 });
  if (checked.order.length < 2) return [];
  const authors = authorsOf(selection);
  const detectable = detectableDifference(correctedByAuthor(selection, judge, measure));
  return [
    finding(selection, "corrected-authors", {
      ...checked,
      subject: checked.level.map((at) => authors[at].id),
      estimate: spanOf(checked),
      facts: { ...endsOf(checked, namesOf(authors)), judge: judge.name, measure, detectable },
    }),
  ];
}
