import { strToU8, zipSync } from "fflate";

/** A workbook of one sheet, from records of up to three fields. */
export function workbookOf(rows) {
  const [schemas, relation] = ["http://schemas.openxmlformats.org", "officeDocument/2006/relationships"];
  const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
  const cell = (value, place) =>
    typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map(
    (values, at) =>
      `<row r="${at + 1}">${values.map((value, column) => cell(value, "ABC"[column] + (at + 1))).join("")}</row>`,
  );
  return zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook ${main} xmlns:r="${schemas}/${relation}"><sheets><sheet name="Ratings" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="a" Type="${schemas}/${relation}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    "xl/worksheets/sheet1.xml": strToU8(`<worksheet ${main}><sheetData>${lines.join("")}</sheetData></worksheet>`),
  });
}
