import { dot, figure, sortedRows } from "../components/figures/figure.js";
import { figureSql } from "../components/figures/figure-sql.js";
import { resample } from "../lib/analysis/errors.js";
import {
  MIN_PEOPLE_TO_HOLD_OUT,
  STAND_IN_MARGIN,
  type StandInRow,
  standInRows,
} from "../lib/analysis/like-for-like.js";
import { modelErrors } from "../lib/analysis/model-ranking.js";
import { standInFinding } from "../lib/findings/judges.js";
import { clearSign } from "../lib/statistics/interval.js";
import { show, withInterval } from "../lib/text/format.js";
import { directions } from "../lib/text/words.js";
import type { View } from "./context.js";

const ANSWERS = ["yes", "unclear", "no"];

export const standIn: View = (selection, links) => {
  const rows = standInRows(selection).sort((a, b) => (a.difference.value ?? 0) - (b.difference.value ?? 0));
  const name = ({ rater }: StandInRow): string => selection.models.find(({ id }) => id === rater)?.name ?? rater;
  const unit = { ordinal: "steps", continuous: "scale units", nominal: "misses per rating" }[selection.scale.type];
  const models = modelErrors(selection);
  const sentence = (row: StandInRow): string => {
    const answer = {
      yes: "Yes",
      no: "No",
      unclear: row.difference.low === null ? "Too little data to tell" : "Too close to call",
    }[row.answer];
    const own = models.find(({ series }) => series.id === row.rater && series.method === selection.method);
    const bias = own && resample(selection, own.sums, "bias");
    const lean = bias ? clearSign(bias, rows.length) : 0;
    const warning =
      lean === 0
        ? ""
        : ` On average it is ${directions(selection.criterion)[lean > 0 ? "high" : "low"]} (bias ${show(bias?.value, "signed")}), which would shift any average it contributes to.`;
    return `${name(row)}: ${answer}. It is ${show(row.judge_distance.value)} ${unit} from the rest of the panel, where a person is ${show(row.person_distance.value)}; the difference is ${withInterval(row.difference, "signed")}.${warning}`;
  };
  return {
    title:
      standInFinding(selection, rows) ??
      `This needs a model and at least ${MIN_PEOPLE_TO_HOLD_OUT} people who rated the same items`,
    lead: "Each person is held out in turn. That person and each judge are then measured against the rest of the people, on the same items.",
    blocks: [
      ...figure({
        id: "stand-in",
        title: "How much further from the panel a judge is than a person",
        subtitle:
          "Left of 0, the judge is closer to the other people than the held-out person is. Lines are 95% intervals.",
        chart: {
          type: "dots",
          axis: `Judge less person, in ${unit}`,
          format: "signed",
          include: [0],
          rules: [{ value: 0, label: "As close as a person" }],
          keys: [
            { label: "Can stand in", colour: "one" },
            { label: "Cannot tell", colour: "muted" },
            { label: "Cannot", colour: "two" },
          ],
          rows: sortedRows(
            rows.map((row) => ({
              label: name(row),
              href: links.model(row.rater),
              dots: [dot(row.difference, ANSWERS.indexOf(row.answer))],
            })),
            "lowest",
          ),
        },
        rows: rows.map(({ rater, ...row }) => ({ rater, name: name({ rater, ...row }), ...row })),
        notes: [
          `The answer is no if the whole interval is above 0. Otherwise it is yes if the interval rules out being more than ${show(STAND_IN_MARGIN, "percent")} further off than a person. Each judge is tested on its own. The answer holds for items like these, and says nothing of a steady lean or of the judge's reasons.`,
        ],
        terms: ["interval"],
        sql: figureSql(selection, {
          from: "scores",
          series: [...selection.models, ...selection.humans],
          select: ["item, rater, kind, score"],
        }),
      }),
      ...(rows.length > 0
        ? [
            {
              type: "list" as const,
              heading: "Can this judge stand in for a person?",
              entries: rows.map((row) => ({ text: sentence(row) })),
            },
          ]
        : []),
    ],
  };
};
