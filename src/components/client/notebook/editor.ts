import {
  autocompletion,
  type Completion,
  type CompletionSource,
  closeBrackets,
  closeCompletion,
  completeFromList,
  ifNotIn,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage, localCompletionSource } from "@codemirror/lang-javascript";
import { keywordCompletionSource, PostgreSQL, SQLDialect, schemaCompletionSource } from "@codemirror/lang-sql";
import { bracketMatching, HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { identifier } from "../../../lib/database/sql.js";
import { CELL_TYPES, type NotebookCell } from "../../notebook/cells.js";
import { BUILT_INS } from "../../notebook/names.js";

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

/** What can be completed, as it is at the moment. */
export interface Known {
  /** The study's views and the SQL cells. */
  tables(): KnownTable[];
  /** What cells have declared. */
  names(): string[];
}

interface EditorOptions {
  parent: Element;
  cell: NotebookCell;
  known: Known;
  onChange(source: string): void;
  onRun(): void;
}

/** Tab is left to the browser, so the keyboard is never trapped. */
export function createEditor({ parent, cell, known, onChange, onRun }: EditorOptions): EditorView {
  const run = (): boolean => {
    onRun();
    return true;
  };
  const code = (language: Extension, override: CompletionSource[]): Extension => [
    [language, syntaxHighlighting(COLOURS), autocompletion({ override, icons: false })],
    [lineNumbers(), bracketMatching(), closeBrackets()],
  ];
  const languages = {
    md: [],
    sql: code(DUCKDB.language, [sqlNames(known), keywordCompletionSource(DUCKDB, true)]),
    js: code(javascriptLanguage, [localCompletionSource, sharedNames(known)]),
  };
  return new EditorView({
    parent,
    doc: cell.source,
    extensions: [
      keymap.of([{ key: "Mod-Enter", run }, { key: "Shift-Enter", run }, ...defaultKeymap, ...historyKeymap]),
      [languages[cell.type], history(), EditorView.lineWrapping],
      EditorView.domEventObservers({ blur: (_, view) => void setTimeout(() => closeCompletion(view)) }),
      EditorView.contentAttributes.of({ "aria-label": CELL_TYPES[cell.type], "aria-describedby": "notebook-keys" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
}

function sharedNames({ names }: Known): CompletionSource {
  const elsewhere = ["String", "TemplateString", "LineComment", "BlockComment", "PropertyName", "VariableDefinition"];
  return ifNotIn([...elsewhere, "PropertyDefinition", ".", "?."], (context) =>
    completeFromList([...BUILT_INS, ...names()])(context),
  );
}

function sqlNames({ tables }: Known): CompletionSource {
  return (context) => {
    const all = tables();
    const schema = Object.fromEntries(all.map(({ name, columns }) => [name, columns.map(completionOf)]));
    const words = new Set(context.state.doc.toString().toLowerCase().split(/\W+/));
    const named = all.filter(({ name }) => words.has(name));
    const columns = (named.length > 0 ? named : all).flatMap((table) => table.columns);
    // The columns of every table in the query complete without a prefix.
    const bare = [...new Map(columns.map((column) => [column.name, completionOf(column)])).values()];
    return schemaCompletionSource({ dialect: DUCKDB, schema, tables: bare })(context);
  };
}

function completionOf({ name, type }: KnownTable["columns"][number]): Completion {
  const plain = /^[a-z_]\w*$/i.test(name) && !DUCKDB.spec.keywords?.split(" ").includes(name.toLowerCase());
  return { label: name, detail: type?.toLowerCase(), apply: plain ? name : identifier(name), boost: 1 };
}
