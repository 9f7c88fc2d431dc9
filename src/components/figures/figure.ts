import type { Finding } from "../../lib/findings/finding.js";
import type { ClaimName } from "../../lib/findings/index.js";
import { findingsOf, firstFindings } from "../../lib/findings/index.js";
import type { Selection } from "../../lib/selection/selection.js";
import { hasScores } from "../../lib/selection/selection.js";
import type { State } from "../../lib/study/state.js";
import { valuesOf } from "../../lib/study/state.js";
import { type Heading, headingFor, isId } from "../../lib/tables/columns.js";
import type { RichRow } from "../../lib/tables/rows.js";
import { flatten, reasonsIn } from "../../lib/tables/rows.js";
import type { Columns, Only, RowOf, Table } from "../../lib/tables/table.js";
import { rowsOf } from "../../lib/tables/table.js";
import { withNamesInside } from "../../lib/text/format.js";
import type { Term } from "../../lib/text/glossary.js";
import type { Block, Control, Figure, FigureColumn, Provenance } from "../blocks.js";
import type { ChartSpec } from "../charts/chart-spec.js";
import { fitChart } from "../charts/shapes.js";
import type { Links } from "../routes/links.js";
import type { Context } from "../slots/context.js";
import { captionOf } from "./caption.js";
import type { Names } from "./names.js";
import { inOwnWords, namesOf } from "./names.js";
import { originOf } from "./origin.js";
import { figureProvenance } from "./scope.js";
import { settingsOf } from "./settings.js";

/** What a figure makes of its rows. */
export interface Drawing<Row = RichRow> {
  /** A finding, where the figure has one, takes its place. */
  title: string;
  subtitle?: string;
  hint?: string;
  chart?: ChartSpec;
  /** The rows in the chart's order, or as many of them as a page can carry. */
  rows?: Row[];
  /** Rows that the chart takes from elsewhere, under the same columns, so that its exports hold them too. */
  beside?: RichRow[];
  notes?: (string | false | undefined)[];
  /** It draws its finding's own interval, which may allow for the choice of articles. */
  general?: boolean;
}

export interface Scene {
  selection: Selection;
  links: Links;
  names: Names;
  finding?: Finding;
}

type Chosen<T> = T | ((selection: Selection) => T);

interface Definition<Case, Own extends Columns<Case>, Key extends keyof Own & string> {
  table: Table<Case, Own>;
  columns: Chosen<Key[]>;
  only?: Chosen<Only<keyof Own & string>>;
  /** Filters of the figure's own, which its scope then names. */
  filter?(selection: Selection): State;
  /** By default, wherever the filters leave a score. */
  applies?(selection: Selection): boolean;
  /** It must be about what the figure draws, since it becomes the title. */
  finding?: Chosen<ClaimName | undefined>;
  terms?: Chosen<Term[]>;
  controls?(selection: Selection): Control[];
  draw(
    rows: Pick<RowOf<Own>, Key>[],
    scene: Scene,
  ): Drawing<Pick<RowOf<Own>, Key>> | Promise<Drawing<Pick<RowOf<Own>, Key>>>;
}

/** What a page says of one figure. */
export interface Placement {
  id: string;
  /** Its name in the registry, if that is not its id. */
  name?: string;
  caption?: string;
  /** For each finding that the page states on its own, the claims that it may be of. A title would only repeat it. */
  stated?: ClaimName[][];
  placed?(control: Control): Control;
}

export interface FigureMaker {
  criterion?: Table["criterion"];
  /** Nothing where there are no rows, so that no chart is ever empty. */
  build(context: Context, placement: Placement): Promise<Block[]>;
}

/** A table, a chart of it, and its controls. */
export function figure<Case, Own extends Columns<Case>, Key extends keyof Own & string>(
  definition: Definition<Case, Own, Key>,
): FigureMaker {
  const { table, applies = hasScores } = definition;
  return {
    criterion: table.criterion,
    async build(context, { id, name = id, caption, stated = [], placed = (control) => control }) {
      const whole = await context.select();
      if (!applies(whole)) return [];
      const selection = await context.select(definition.filter?.(whole));
      const resolve = <T>(chosen: Chosen<T>): T => (chosen instanceof Function ? chosen(selection) : chosen);
      const [keys, only] = [resolve(definition.columns), resolve(definition.only ?? {})];
      const all = await rowsOf(table, selection, keys, only);
      const controls = definition.controls?.(whole) ?? [];
      if (all.length === 0) {
        // The reader needs a way back from a setting that left nothing.
        const set = controls.some(({ key }) => valuesOf(whole.state, key).length > 0);
        return set ? [{ type: "controls", controls: controls.map(placed) }] : [];
      }
      const claim = resolve(definition.finding);
      const [finding] = claim ? await findingsOf(selection, claim) : [];
      const alternatives = stated.find((claims) => claim && claims.includes(claim)) ?? [];
      const [ofPage] = await firstFindings(whole, alternatives);
      const scene = { selection, links: context.links, names: namesOf(selection), finding };
      const { rows = all, ...drawing } = await definition.draw(all, scene);
      const { notes, ...words } = captionOf(drawing, { finding, ofPage, caption });
      const headings = keys.map((key) => columnOf(key, headingFor(table.columns[key], only), rows, scene));
      const provenance = figureProvenance(selection, headings, settingsOf(selection, [table.name, ...keys], controls));
      return [
        {
          ...figureBlock(id, { ...drawing, notes }, headings, rows, provenance),
          ...words,
          terms: resolve(definition.terms ?? []),
          controls: controls.map(placed),
          origin: { figure: name, title: drawing.title, ...originOf(table, keys, only, selection) },
        },
      ];
    },
  };
}

/** One figure, or another or none, by what the data allows. */
export function either(test: (selection: Selection) => boolean, yes: FigureMaker, no?: FigureMaker): FigureMaker {
  return {
    criterion: yes.criterion,
    build: async (context, placement) => (test(await context.select()) ? yes : no)?.build(context, placement) ?? [],
  };
}

function columnOf(key: string, { type, label, interval, none }: Heading, rows: RichRow[], scene: Scene): FigureColumn {
  const nameOf = isId(type) ? scene.names[type] : undefined;
  const ids = nameOf && [...new Set(rows.map((row) => row[key]))].filter((id) => typeof id === "string");
  return {
    key,
    type,
    label: inOwnWords(label, scene.selection),
    interval,
    none: none && inOwnWords(none, scene.selection),
    names: ids?.map((id) => [id, nameOf?.(id) ?? id]),
  };
}

/** Rows and a drawing of them, cut to what can be read, with the notes that both call for. */
export function figureBlock(
  id: string,
  { title, subtitle, hint, chart, beside, notes = [] }: Omit<Drawing, "rows">,
  columns: FigureColumn[],
  rows: RichRow[],
  provenance: Provenance,
): Figure {
  const fitted = chart && fitChart(chart);
  return {
    type: "figure",
    id,
    title,
    subtitle:
      [subtitle && withNamesInside(subtitle), fitted?.intervals && "Lines are 95% intervals."]
        .filter(Boolean)
        .join(" ") || undefined,
    hint: fitted?.linked ? hint : undefined,
    chart: fitted?.chart,
    columns,
    rows: rows.map(flatten),
    beside: beside?.map(flatten),
    notes: [...notes, fitted?.note, ...reasonsIn(rows).map(reasonNote)].filter((note) => typeof note === "string"),
    provenance,
  };
}

function reasonNote(reason: string): string {
  const [, why] = reason.split("no interval: ");
  return why
    ? `No interval is given where ${why.replace(/^fewer/, "there are fewer")}.`
    : `A value is undefined where ${reason}.`;
}
