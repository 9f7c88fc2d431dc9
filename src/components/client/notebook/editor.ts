import {
  autocompletion,
  type Completion,
  type CompletionSource,
  closeBrackets,
  closeCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { keywordCompletionSource, PostgreSQL, SQLDialect, schemaCompletionSource } from "@codemirror/lang-sql";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { identifier } from "../../../lib/database/sql.js";

/** PostgreSQL's own list would paint `value`, `method` and `label` as keywords. */
const DUCKDB = SQLDialect.define({
  ...PostgreSQL.spec,
  keywords:
    "all and anti any as asc between by case cast cross desc describe distinct else end except exclude exists filter from full group having ilike in inner intersect is join left like limit not nulls offset on or order outer over partition pivot qualify recursive replace right select semi summarize then union unpivot using values when where window with",
  builtin:
    "abs arg_max arg_min avg coalesce corr count length list lower max median min mode quantile_cont rank round row_number stddev_pop stddev_samp string_agg sum",
  types: "bigint boolean decimal double integer varchar",
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--one)", fontWeight: "bold" },
  { tag: [tags.typeName, tags.standard(tags.name)], color: "var(--one)" },
  { tag: tags.string, color: "var(--three)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--two)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export interface KnownTable {
  name: string;
  columns: { name: string; type?: string }[];
}

interface EditorOptions {
  parent: Element;
  sql: string;
  /** The study's views and the other cells, as they are at the moment. */
  tables(): KnownTable[];
  onChange(sql: string): void;
  onRun(): void;
}

/** Tab is left to the browser, so the keyboard is never trapped. */
export function createEditor({ parent, sql, tables, onChange, onRun }: EditorOptions): EditorView {
  const run = (): boolean => {
    onRun();
    return true;
  };
  const override: CompletionSource[] = [
    (context) => {
      const all = tables();
      const schema = Object.fromEntries(all.map(({ name, columns }) => [name, columns.map(completionOf)]));
      const words = new Set(context.state.doc.toString().toLowerCase().split(/\W+/));
      const named = all.filter(({ name }) => words.has(name));
      const columns = (named.length > 0 ? named : all).flatMap((table) => table.columns);
      // The columns of every table in the query complete without a prefix.
      const bare = [...new Map(columns.map((column) => [column.name, completionOf(column)])).values()];
      return schemaCompletionSource({ dialect: DUCKDB, schema, tables: bare })(context);
    },
    keywordCompletionSource(DUCKDB, true),
  ];
  return new EditorView({
    parent,
    doc: sql,
    extensions: [
      keymap.of([{ key: "Mod-Enter", run }, { key: "Shift-Enter", run }, ...defaultKeymap, ...historyKeymap]),
      [DUCKDB.language, syntaxHighlighting(COLOURS), autocompletion({ override, icons: false })],
      [history(), lineNumbers(), bracketMatching(), closeBrackets(), EditorView.lineWrapping],
      EditorView.domEventObservers({ blur: (_, view) => void setTimeout(() => closeCompletion(view)) }),
      EditorView.contentAttributes.of({ "aria-label": "SQL", "aria-describedby": "notebook-keys" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
}

function completionOf({ name, type }: KnownTable["columns"][number]): Completion {
  const plain = /^[a-z_]\w*$/i.test(name) && !DUCKDB.spec.keywords?.split(" ").includes(name.toLowerCase());
  return { label: name, detail: type?.toLowerCase(), apply: plain ? name : identifier(name), boost: 1 };
}
