import { strFromU8, unzipSync } from "fflate";

/** Rows and columns from 0, both ends included. */
export interface Span {
  rows: [number, number];
  columns: [number, number];
}

/** What a worksheet holds that the workbook's reader drops. */
export interface SheetMarks {
  merged: Span[];
  errors: { row: number; column: number; text: string }[];
}

function attribute(tag: string, name: string): string {
  return new RegExp(String.raw`\s(?:\w+:)?${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";
}

function tags(xml: string, name: string): string[] {
  return xml.match(new RegExp(String.raw`<(?:\w+:)?${name}\s[^<>]*>`, "g")) ?? [];
}

function addressOf(reference: string): [row: number, column: number] {
  const letters = [...reference.replace(/[^A-Z]/g, "")];
  const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [Number(reference.replace(/\D/g, "")) - 1, column - 1];
}

/** For each worksheet, in the workbook's order. */
export function readSheetMarks(bytes: Uint8Array): SheetMarks[] {
  const member = (path: string): string =>
    strFromU8(unzipSync(bytes, { filter: ({ name }) => name === path })[path] ?? new Uint8Array());
  const links = tags(member("xl/_rels/workbook.xml.rels"), "Relationship");
  const paths = new Map(
    links
      .filter((link) => attribute(link, "Type").endsWith("/worksheet"))
      .map((link) => [attribute(link, "Id"), `xl/${attribute(link, "Target").replace(/^\/?xl\//, "")}`]),
  );
  const ids = tags(member("xl/workbook.xml"), "sheet").map((sheet) => attribute(sheet, "id"));
  return ids.flatMap((id) => paths.get(id) ?? []).map((path) => marksOf(member(path)));
}

function marksOf(xml: string): SheetMarks {
  const merged = tags(xml, "mergeCell").map((tag): Span => {
    const [first, last = first] = attribute(tag, "ref").split(":").map(addressOf);
    return { rows: [first[0], last[0]], columns: [first[1], last[1]] };
  });
  const errors = [...xml.matchAll(/\st=["']e["']/g)].flatMap(({ index }) => {
    const cell = xml.slice(xml.lastIndexOf("<", index), index + 10_000);
    const tag = cell.slice(0, cell.indexOf(">") + 1);
    if (!/^<(?:\w+:)?c\s/.test(tag) || tag.endsWith("/>")) return [];
    const [row, column] = addressOf(attribute(tag, "r"));
    return [{ row, column, text: /<(?:\w+:)?v>(#[^<]*)</.exec(cell)?.[1] ?? "#VALUE!" }];
  });
  return { merged, errors };
}

/** Puts error cells back, and gives a merged cell's value to all that it spans. A title is not spread over its row. */
export function applyMarks(rows: unknown[][], { merged, errors }: SheetMarks): void {
  for (const { row, column, text } of errors) if (rows[row]) rows[row][column] = text;
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  const alone = merged.map(({ rows: [top] }) => rows[top]?.filter((cell) => cell !== null).length === 1);
  for (const [
    index,
    {
      rows: [top, bottom],
      columns: [left, right],
    },
  ] of merged.entries()) {
    const value = rows[top]?.[left] ?? null;
    if (alone[index] && left === 0 && right > 0) continue;
    for (const row of rows.slice(top, bottom + 1)) {
      for (let column = left; column <= Math.min(right, width - 1); column++) row[column] = value;
    }
  }
}
