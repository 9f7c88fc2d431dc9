import type { Database } from "../database/database.js";
import { literal } from "../database/sql.js";
import { countryCentre, countryName, numericCode, regionOf } from "../geography/countries.js";
import { WESTERN } from "../geography/western.js";
import { isUnnamedRater } from "../reading/kinds/rater-names.js";
import {
  type Catalogue,
  type CriterionInfo,
  type FacetInfo,
  NO_VALUE,
  type RaterInfo,
  type SeriesInfo,
} from "../study/catalogue.js";
import { facetKey } from "../study/state.js";
import type { LoadedStudy } from "../study/study.js";
import type { Status } from "../study/tables.js";
import { describeRanges } from "./ranges.js";

/** A facet with more values than this is kept with each item, but is no filter. */
const MAX_FACET_VALUES = 300;
const METHOD_TITLES = new Map([
  ["logprob", "log-probability"],
  ["logprob-sampled", "sampled log-probability"],
]);

const collator = new Intl.Collator("en", { numeric: true });

interface Answers {
  criterion: string;
  rater: string;
  method: string;
  status: Status;
  n: number;
  repeated: boolean;
}

/** The catalogue, but for the counts that `indexStudy` fills in. */
export async function describeStudy({ id, manifest, criteria, db, notes }: LoadedStudy): Promise<Catalogue> {
  const { title, summary, year, citation, licence, caveats, badge, pilot, terms, analysis } = manifest;
  const raters = await db.query<RaterInfo>("SELECT id, coalesce(name, id) AS name, kind, family FROM raters");
  for (const rater of raters) if (isUnnamedRater(rater.id)) rater.unnamed = true;
  const raterIndex = new Map(raters.map((rater, index) => [rater.id, index]));
  const answers = await db.query<Answers>(
    `SELECT criterion, rater, method, status, count(*) AS n, min(sample) <> max(sample) AS repeated
     FROM ratings GROUP BY criterion, rater, method, status ORDER BY method`,
  );
  const used = new Set(answers.map((row) => row.method));
  const methods = [...new Set([...manifest.methods.map((method) => method.id), ...used])].filter((id) => used.has(id));
  const pairs = new Set(answers.map((row) => `${row.method}\n${row.rater}`));
  const series = raters.flatMap(({ id }, rater) =>
    methods.filter((method) => pairs.has(`${method}\n${id}`)).map((method) => ({ rater, method })),
  );
  const [counts] = await db.query<Pick<Catalogue, "items" | "similarities" | "decisions">>(
    `SELECT ${["items", "similarities", "decisions"].map((table) => `(SELECT count(*) FROM ${table}) AS ${table}`)}`,
  );
  const facets = await describeFacets(db, manifest.facets, counts.items);
  return {
    id,
    title,
    summary,
    year,
    citation,
    licence,
    caveats,
    badge,
    pilot,
    terms,
    notes,
    raters,
    series,
    ...counts,
    creators: manifest.authors,
    simulated: manifest.simulation !== undefined,
    sources: manifest.sources.map(({ credit, licence, homepage, base, files }) => ({
      credit,
      licence,
      homepage,
      base,
      files,
    })),
    analysis: { ...analysis, western: analysis.western ?? [...WESTERN] },
    criteria: criteria.map((criterion) => ({
      ...criterion,
      title: criterion.title ?? criterion.id,
      ...coverage(
        answers.filter((row) => row.criterion === criterion.id),
        raters,
        series,
        methods,
      ),
    })),
    methods: methods.map((id) => {
      const declared = manifest.methods.find((method) => method.id === id);
      return { minMax: false, ...declared, id, title: declared?.title ?? METHOD_TITLES.get(id) ?? id };
    }),
    articles: await db.query('SELECT id, coalesce(title, id) AS title, "group", url FROM articles'),
    countries: (await distinct(db, "country"))
      .map((id) => ({
        id,
        name: countryName(id),
        region: regionOf(id) ?? "Unknown region",
        numeric: numericCode(id),
        centre: countryCentre(id),
      }))
      .sort((a, b) => collator.compare(a.name, b.name) || collator.compare(a.id, b.id)),
    authors: (await distinct(db, "author")).flatMap((id) => raterIndex.get(id) ?? []).sort((a, b) => a - b),
    ...facets,
    ranges: await describeRanges(db, manifest.facets, facets),
    clusters: { count: 0, groups: 0, unit: "item" },
    parts: {},
  };
}

function coverage(
  answers: Answers[],
  raters: RaterInfo[],
  series: SeriesInfo[],
  methods: string[],
): Omit<CriterionInfo, "id" | "title" | "scale"> {
  const pairs = new Set(answers.map((row) => `${row.method}\n${row.rater}`));
  const present = series.flatMap(({ rater, method }, index) =>
    pairs.has(`${method}\n${raters[rater].id}`) ? [index] : [],
  );
  const count = (method: string, kind: string): number =>
    present.filter((index) => series[index].method === method && raters[series[index].rater].kind === kind).length;
  const kind = methods.some((method) => count(method, "model") > 0) ? "model" : "human";
  const statuses: CriterionInfo["statuses"] = {};
  for (const { status, n } of answers.toSorted((a, b) => collator.compare(a.status, b.status))) {
    statuses[status] = (statuses[status] ?? 0) + n;
  }
  return {
    series: present,
    methods: methods.filter((method) => count(method, kind) > 0).sort((a, b) => count(b, kind) - count(a, kind)),
    statuses,
    repeated: answers.some((row) => row.repeated && row.status === "ok"),
    referenced: 0,
    given: 0,
    partlyLabelled: false,
    authored: false,
    located: false,
  };
}

async function distinct(db: Database, column: string): Promise<string[]> {
  const rows = await db.query<{ id: string }>(`SELECT DISTINCT ${column} AS id FROM items WHERE ${column} IS NOT NULL`);
  return rows.map((row) => row.id);
}

async function describeFacets(
  db: Database,
  declared: LoadedStudy["manifest"]["facets"],
  items: number,
): Promise<Pick<Catalogue, "facets" | "itemColumns">> {
  const found = await db.query<{ name: string; n: number; size: number }>(
    "SELECT name, count(*) AS n, count(DISTINCT value) AS size FROM facets GROUP BY name ORDER BY name",
  );
  const place = (name: string): number => (declared.findIndex((facet) => facet.id === name) + 1 || Infinity) as number;
  found.sort((a, b) => place(a.name) - place(b.name) || 0);
  const facets: FacetInfo[] = [];
  for (const { name, n } of found.filter(({ size }) => size <= MAX_FACET_VALUES)) {
    const { title = name, split = false, names } = declared.find((facet) => facet.id === name) ?? {};
    // A split opens on its largest side.
    const rows = await db.query<{ value: string }>(
      `SELECT value FROM facets WHERE name = ${literal(name)} GROUP BY value ORDER BY count(*) DESC, value`,
    );
    const values = rows.map((row) => row.value);
    if (!split) values.sort(collator.compare);
    else if (n < items) values.push(NO_VALUE);
    facets.push({ id: name, key: facetKey(name), title, split, values, names });
  }
  return { facets, itemColumns: found.map((facet) => facet.name) };
}
