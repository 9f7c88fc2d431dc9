import { baselineRow, methodContrasts, methodRow } from "../analysis/alignment.js";
import { isSurvey } from "../analysis/baseline.js";
import { findConflicts } from "../analysis/conflicts.js";
import { standInRows } from "../analysis/like-for-like.js";
import { type PeerReview, peerCriterion, peerReview } from "../analysis/peer-review.js";
import { type Selection, select, splitStates, withMethod } from "../selection/selection.js";
import type { StudyData } from "../selection/study-data.js";
import type { State } from "../study/state.js";
import { classTable, pairTable, panelTable, yardstickTable } from "./agreement-tables.js";
import {
  articleTable,
  compareTable,
  countryTable,
  difficultyTable,
  gapTable,
  groupTable,
  regionTable,
  responsesTable,
} from "./error-tables.js";
import {
  conflictSummary,
  conflictTable,
  consistencyTable,
  favourRows,
  judgeRows,
  peerAlignmentTable,
  peerRows,
  verdictRows,
} from "./protocol-tables.js";
import { raterTable } from "./rater-table.js";
import { missingTable, ratingTable } from "./rating-tables.js";
import { type FlatRow, flatten, type RichRow } from "./rows.js";
import type { TableName } from "./table-names.js";

type Table = (selection: Selection) => RichRow[] | Promise<RichRow[]>;

/** Methods are never pooled: a table of one method is given for each in turn. */
function eachMethod(table: Table): Table {
  return async (selection) => {
    const rows: RichRow[][] = [];
    for (const method of selection.methods)
      rows.push((await table(withMethod(selection, method))).map((row) => ({ ...row, method })));
    return rows.flat();
  };
}

const ofReview = (rows: (review: PeerReview) => RichRow[]): Table =>
  eachMethod((selection) => rows(peerReview(selection)));

const PEER_TABLES = {
  peers: ofReview(peerRows),
  judges: ofReview(judgeRows),
  verdicts: ofReview(verdictRows),
  favour: ofReview(favourRows),
  "peer-alignment": peerAlignmentTable,
};

const TABLES: Record<TableName, Table> = {
  raters: raterTable,
  articles: eachMethod(articleTable),
  pairs: eachMethod(pairTable),
  panels: eachMethod(panelTable),
  baselines: (selection) => (isSurvey(selection.criterion) ? [baselineRow(selection)].filter(({ n }) => n > 0) : []),
  conflicts: conflictTable,
  "conflict-summary": (selection) =>
    [findConflicts(selection)].flatMap((found) => (found ? [conflictSummary(found)] : [])),
  ratings: ratingTable,
  missing: missingTable,
  classes: eachMethod(classTable),
  yardstick: eachMethod(yardstickTable),
  "stand-in": eachMethod(standInRows),
  responses: eachMethod(responsesTable),
  methods: (selection) => methodContrasts(selection).map(methodRow),
  gaps: eachMethod(gapTable),
  regions: eachMethod(regionTable),
  countries: eachMethod(countryTable),
  groups: eachMethod(groupTable),
  difficulty: eachMethod(difficultyTable),
  consistency: consistencyTable,
  compare: eachMethod(compareTable),
  ...PEER_TABLES,
};

/** A table under some filters, with rows for each side of the study's splits. */
export async function reportTable(study: StudyData, table: TableName, state: State): Promise<FlatRow[]> {
  const peer = table in PEER_TABLES ? peerCriterion(study.catalogue) : undefined;
  const rows: FlatRow[][] = [];
  for (const side of splitStates(study, peer ? { criterion: [peer.id], ...state } : state)) {
    const selection = await select(study, side);
    const sides = Object.fromEntries(
      selection.filters.filter(({ field }) => field.split).map(({ field, choices }) => [field.key, choices[0].id]),
    );
    if (!selection.mask.includes(1)) continue;
    const simulated = study.catalogue.simulated || undefined;
    rows.push((await TABLES[table](selection)).map((row) => flatten({ ...sides, ...row, simulated })));
  }
  return rows.flat();
}
