import { insertStudyRows } from "../../src/lib/database/staging.js";
import { describeServed } from "../../src/lib/study/run-description.js";
import type { RunRecord } from "../../src/lib/study/run-record.js";
import type { StudyContext } from "../study-context.js";
import { addItemRows, type ResultRows } from "./item-rows.js";
import { protocolOf } from "./protocol/protocol.js";
import { subjectsOf } from "./protocol/subjects.js";
import { addToRecord } from "./record.js";
import { ReplyFile } from "./reply-file.js";

const BATCH = 20_000;

const noRows = (): ResultRows => ({ items: [], facets: [], ratings: [], similarities: [] });

/** Reads a run's raw replies again, and fills the study's tables with those that answer the manifest's own prompts. */
export async function loadRunResults({ manifest, folder, db, note }: StudyContext): Promise<RunRecord> {
  const protocol = protocolOf(manifest);
  const { run } = protocol;
  const subjects = await subjectsOf(db, manifest, run);
  const present = new Set((await db.query<{ id: string }>("SELECT id FROM items")).map(({ id }) => id));
  const heard = new Set<string>();
  const counts = { asked: 0, cut: 0, stranded: 0, unused: 0, damaged: 0 };
  const record: RunRecord = new Map();
  let rows = noRows();

  for await (const subject of subjects.read(subjects.ids.toSorted())) {
    const file = new ReplyFile(folder, subject.id);
    const before = rows.ratings.length;
    const { cut, stranded } = addItemRows(rows, protocol, subject, file);
    for (const reply of file.used) addToRecord(record, reply);
    counts.cut += cut;
    counts.stranded += stranded;
    counts.unused += file.unused;
    counts.damaged += file.damaged;
    if (rows.ratings.length === before) continue;
    counts.asked++;
    for (const { rater } of rows.ratings.slice(before)) heard.add(rater);
    if (subject.cell && !present.has(subject.id)) {
      rows.items.push(subject.cell.item);
      for (const [name, value] of Object.entries(subject.cell.facets))
        rows.facets.push({ item: subject.id, name, value });
    }
    if (rows.ratings.length >= BATCH) {
      await insertStudyRows(db, rows);
      rows = noRows();
    }
  }
  const raters = run.models
    .filter(({ id }) => heard.has(id))
    .map(({ id, name, family }) => ({ id, name, family, kind: "model" as const }));
  await insertStudyRows(db, { ...rows, raters });

  const { asked, cut, stranded, unused, damaged } = counts;
  if (asked > 0 && asked < subjects.ids.length)
    note(`The run has results for ${asked} of its ${subjects.ids.length} items.`);
  if (cut > 0) note(`Replies cut off at the token limit: ${cut}. One whose answer was not plainly final is missing.`);
  if (stranded > 0) note(`Verdicts left out, because the trace that they judge gives no clear rating: ${stranded}.`);
  if (unused > 0) note(`Stored replies left out, because they answer another prompt, model or setting: ${unused}.`);
  if (damaged > 0) note(`Stored lines left out, because they are incomplete: ${damaged}.`);
  for (const { id, name = id } of run.models) {
    const own = record.get(id);
    if (own && own.served.size > 1) note(`The figures for ${name} pool several models: ${describeServed(own)}.`);
  }
  return record;
}
