import type { Layout } from "../../study/files.js";
import { isListedRater, isRaterName } from "../kinds/evidence.js";
import { namesPerson } from "../kinds/rater-names.js";
import { quote, quoteAll } from "../problems.js";
import {
  isItemHeading,
  isNameHeading,
  isQuestion,
  isRaterHeading,
  isRatingHeading,
  isReference,
  slotOf,
  stemOf,
} from "./headings.js";
import { columnKey, type Field } from "./names.js";
import { has } from "./plan.js";
import { ambiguous, assign, type Planning } from "./planning.js";
import { holdsAddresses, holdsAnswers, holdsTimes, isCounter, type Profile, shareWords } from "./profile.js";

const KEY_FIELDS: Field[] = ["criterion", "method", "sample"];

export function keyColumns({ plan }: Planning, ...fields: Field[]): number[] {
  return [...fields, ...KEY_FIELDS].flatMap((field) => plan.fields.get(field) ?? []);
}

/** What the columns of a sheet that is not long stand for. It settles the rater's and the item's column on the way. */
export function findOrientation(planning: Planning, columns: Profile[]): Layout {
  const { draft, plan, sheet, sample } = planning;
  const answers = columns.filter((own) => holdsAnswers(own) && !/ id$/.test(columnKey(own.name)));
  const questions = answers.filter(({ name }) => isQuestion(name) && !isListedRater(draft, name));
  const asked = questions.length > answers.length / 2;
  const headedByRaters =
    !asked &&
    answers.some(
      (own) => !namesRaters(planning, own) && (isRaterName(draft, own.name) || slotOf(own.name) !== undefined),
    );
  if (headedByRaters) readCorner(planning, answers);
  const timed = columns.some(({ words }) => holdsTimes(words));
  const personal = columns.find(({ name, words }) => isNameHeading(name) || holdsAddresses(words));
  const itemColumn = plan.fields.get("item")?.[0];
  // A form numbers its responses, and that is no item.
  const onlyNumbered =
    itemColumn !== undefined &&
    plan.guessed.has("item") &&
    /^(?:id|response id|)$/.test(columnKey(sheet.header[itemColumn]));
  const hasItem = has(plan, "item") && !onlyNumbered;
  if (sheet.asked && !hasItem) return "item-columns";

  const itemsRepeat = has(plan, "item") && sample.repeats(keyColumns(planning, "item")) > 0;
  const rater = has(plan, "rater") ? undefined : columns.find((own) => namesRaters(planning, own) && !headedByRaters);
  const submitter = !has(plan, "rater") && itemsRepeat && !headedByRaters ? personal : undefined;
  const found = rater ?? submitter;
  if (found) assign(plan, "rater", found.column);
  if (has(plan, "rater")) {
    if (hasItem || itemsRepeat || (has(plan, "item") && !asked && !timed)) return "criterion-columns";
    const ratersRepeat = plan.constants.has("rater") || sample.repeats(keyColumns(planning, "rater")) > 0.3;
    return ratersRepeat && (has(plan, "item") || takeItemColumn(planning, columns))
      ? "criterion-columns"
      : "item-columns";
  }

  if (hasItem) return asked && itemsRepeat ? "criterion-columns" : "rater-columns";
  const first = itemColumn ?? columns.find((own) => tellsRowsApart(planning, own))?.column;
  const labels = first === undefined ? [] : sample.filled(first);
  if (!headedByRaters && (asked || (timed && (personal || !onlyNumbered)))) return "item-columns";
  const rowsAreRaters =
    labels.filter((label) => label.length < 40 && isRaterName(draft, label)).length >= labels.length / 2;
  if (!headedByRaters && labels.length > 0 && rowsAreRaters) return "item-columns";
  if (onlyNumbered) return "rater-columns";

  const inSeries = (names: string[]): boolean => new Set(names.map(stemOf)).size <= names.length / 2;
  const others = answers.filter(({ column }) => column !== first);
  const headings = others
    .filter((own) => own.numeric || others.some((other) => other !== own && shareWords(own, other)))
    .map(({ name }) => name);
  const rowsAreItems =
    headedByRaters || has(plan, "reference") || headings.some((name) => isReference(name) || isRatingHeading(name));
  if (!rowsAreItems && first !== undefined && headings.length > 1) {
    if (inSeries(headings) && !inSeries(labels)) return "item-columns";
    if (inSeries(headings) || !inSeries(labels)) {
      throw ambiguous(
        planning,
        `the raters could be its columns (${quoteAll(headings, 3)}) or its rows (${quoteAll(labels, 3)}). ` +
          `Rename ${quote(sheet.header[first])} to "item" or to "rater".`,
        "Or name the raters with --people or --models.",
      );
    }
  }
  if (first !== undefined && (rowsAreItems || headings.length > 1)) assign(plan, "item", first);
  else if (rowsAreItems) plan.made.set("item", `'Row ' || (${sheet.position})::VARCHAR`);
  return "rater-columns";
}

/** "Rater" in the corner can head the row of people beside it, and not the items under it. */
function readCorner({ draft, plan, sample }: Planning, answers: Profile[]): void {
  const inCorner = plan.fields.get("rater")?.[0] === 0 && !has(plan, "item") && sample.repeats([0]) === 0;
  const peopleBeside = answers.filter(({ name }) => namesPerson(name)).length > 1;
  if (inCorner && peopleBeside && !sample.filled(0).some((cell) => isRaterName(draft, cell))) assign(plan, "item", 0);
}

/** By its heading, unless it holds ratings as "judge" can; or because its cells are people's names. */
function namesRaters({ draft, sample, plan }: Planning, { name, column, numeric }: Profile): boolean {
  const cells = [...new Set(sample.filled(column))];
  if (isRaterHeading(name)) {
    const itemsRepeat = sample.repeats(plan.fields.get("item") ?? []) > 0.2;
    const shared = [...plan.facets.values(), ...(plan.fields.get("reference") ?? [])].some(
      (other) => other !== column && sample.values(other).includes(sample.values(column)[0]),
    );
    return (
      / id$/.test(columnKey(name)) ||
      itemsRepeat ||
      !(numeric || shared) ||
      (!has(plan, "item") && column === 0 && sample.repeats([column]) === 0)
    );
  }
  const short = !numeric && cells.length > 1 && cells.every((cell) => cell.length < 40) && !holdsAddresses(cells);
  const people = cells.filter((cell) => namesPerson(cell) || isListedRater(draft, cell));
  const itemsRepeat = !has(plan, "item") || sample.repeats(plan.fields.get("item") ?? []) > 0.2;
  return (
    short &&
    itemsRepeat &&
    people.length > 0 &&
    cells.filter((cell) => isRaterName(draft, cell)).length > cells.length / 2
  );
}

/** Short ids, or a running number in the first column. */
function tellsRowsApart({ sample, draft }: Planning, own: Profile): boolean {
  const cells = sample.filled(own.column);
  const distinct = cells.length >= sample.positions.length * 0.8 && sample.repeats([own.column]) === 0;
  if (!distinct || holdsTimes(cells) || cells.some((cell) => cell.length > 100) || isRaterName(draft, own.name))
    return false;
  return !own.numeric || (own.column === 0 && (isCounter(own) || cells.length > 10));
}

/** Takes for the item the column that, with the rater, tells the rows apart. `known` asks for a heading that fits too. */
export function takeItemColumn(planning: Planning, columns: Profile[], known = false): boolean {
  const { plan, sample } = planning;
  const raters = keyColumns(planning, "rater");
  const described = (["title", "text"] as const).flatMap((field) => plan.fields.get(field) ?? []);
  const open = columns.filter(({ name, column }) => !raters.includes(column) && (!known || isItemHeading(name)));
  const isKey = (column: number): boolean => {
    const cells = sample.filled(column);
    const shared = plan.constants.has("rater") || sample.repeats([column]) > 0.2;
    return (
      cells.length >= sample.positions.length * 0.9 &&
      shared &&
      !holdsTimes(cells) &&
      sample.repeats([column, ...raters]) < 0.05
    );
  };
  const column = [...open.map((own) => own.column), ...described].find(isKey);
  if (column !== undefined) assign(plan, "item", column);
  return column !== undefined;
}
