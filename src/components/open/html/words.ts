import type { Role } from "../../../lib/reading/reading.js";
import type { FileTable } from "../../../lib/study/files.js";
import type { Options } from "./fields.js";

export const ROLE_WORDS: Record<Role, string> = {
  item: "Item",
  rater: "Rater",
  rating: "Rating",
  ratings: "Ratings",
  reference: "Right answer",
  kind: "Person or model",
  criterion: "Criterion",
  article: "Article",
  text: "Text",
  title: "Title",
  rationale: "Reason",
  reply: "Raw reply",
  country: "Country",
  author: "Written by",
  status: "Status",
  method: "Method",
  sample: "Repeat number",
  family: "Model family",
  parent: "Parent item",
  cluster: "Cluster of items",
  name: "Name",
  group: "Group",
  url: "Link",
  facet: "Filter",
  ignore: "Not read",
};

export const TABLE_WORDS: Record<Exclude<FileTable, "ratings">, string> = {
  items: "A list of items",
  articles: "A list of articles",
  raters: "A list of raters",
};

export const TOOL_NAMES: Record<string, string> = {
  inspect: "Inspect",
  "label-studio": "Label Studio",
  promptfoo: "promptfoo",
  "judge-bench": "JUDGE-BENCH",
};

export const ENCODINGS: Options = [
  ["utf-8", "Unicode (UTF-8)"],
  ["windows-1252", "Western (Windows-1252)"],
  ["macintosh", "Western (Mac)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1255", "Hebrew (Windows-1255)"],
  ["windows-1256", "Arabic (Windows-1256)"],
  ["windows-1257", "Baltic (Windows-1257)"],
  ["windows-1258", "Vietnamese (Windows-1258)"],
  ["windows-874", "Thai (Windows-874)"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["gb18030", "Chinese, simplified (GB18030)"],
  ["big5", "Chinese, traditional (Big5)"],
  ["euc-kr", "Korean (EUC-KR)"],
  ["utf-16le", "Unicode (UTF-16 LE)"],
  ["utf-16be", "Unicode (UTF-16 BE)"],
];
