import { COUNTRY_TABLE } from "./country-table.js";

interface Country {
  alpha2: string;
  numeric: string;
  region: string;
  centre: [number, number];
  names: string[];
}

/** Spellings from surveys and statistical offices that the standards lack. */
const OTHER_NAMES: Record<string, string[]> = {
  BIH: ["Bosnia"],
  COD: ["DRC", "Congo-Kinshasa", "Congo, Dem. Rep."],
  COG: ["Congo-Brazzaville", "Congo, Rep."],
  CPV: ["Cabo Verde"],
  EGY: ["Egypt, Arab Rep."],
  GBR: ["Britain"],
  HKG: ["Hong Kong SAR", "Hong Kong SAR, China"],
  IRN: ["Iran, Islamic Rep."],
  KOR: ["Korea, Rep.", "S. Korea"],
  LAO: ["Lao PDR"],
  MAC: ["Macau SAR", "Macao SAR", "Macao SAR, China"],
  MMR: ["Burma", "Myanmar (Burma)"],
  PRK: ["Korea, Dem. People's Rep.", "N. Korea"],
  PSE: ["Palestinian territories", "West Bank and Gaza"],
  SWZ: ["Swaziland"],
  TLS: ["East Timor"],
  TWN: ["Taiwan ROC"],
  VAT: ["Holy See", "Vatican"],
  VEN: ["Venezuela, RB"],
  VIR: ["Virgin Islands"], // Also the British ones' name, so it resolves to neither.
  VNM: ["Viet Nam"],
  XKX: ["XKK"],
};

const COUNTRIES = new Map<string, Country>(
  COUNTRY_TABLE.split("\n").map((line) => {
    const [code, alpha2, numeric, region, longitude, latitude, ...names] = line.split("|");
    return [code, { alpha2, numeric, region, centre: [Number(longitude), Number(latitude)], names }];
  }),
);

/** Ignores case, accents, punctuation and word order: "Korea, Republic of" is "Republic of Korea". */
function nameKey(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]|(?<=\b\w)\.(?=\w\b)/gu, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => !["", "the", "of", "and"].includes(word))
    .map((word) => (word === "st" ? "saint" : word))
    .sort()
    .join(" ");
}

/** Codes are keyed in capitals and names in small letters, so "n.a." never meets Namibia's code. */
function buildIndex(): Map<string, string | undefined> {
  const index = new Map<string, string | undefined>();
  for (const [code, { alpha2, numeric, names }] of COUNTRIES) {
    for (const key of [code, alpha2, numeric, ...[...names, ...(OTHER_NAMES[code] ?? [])].map(nameKey)]) {
      // A name that two countries bear belongs to neither.
      if (key) index.set(key, index.has(key) && index.get(key) !== code ? undefined : code);
    }
  }
  return index;
}

let index: Map<string, string | undefined> | undefined;

/** The ISO alpha-3 code (XKX for Kosovo) of an English name or an ISO code. Never a near match. */
export function resolveCountry(text: string): string | undefined {
  index ??= buildIndex();
  const trimmed = text.trim();
  const numeric = /^(\d{1,3})(\.0+)?$/.exec(trimmed);
  return index.get(numeric ? numeric[1].padStart(3, "0") : trimmed.toUpperCase()) ?? index.get(nameKey(trimmed));
}

export function countryName(code: string): string {
  return COUNTRIES.get(code)?.names[0] ?? code;
}

/** Every name that a country is known by. */
export function countryNames(code: string): string[] {
  return [...(COUNTRIES.get(code)?.names ?? [code]), ...(OTHER_NAMES[code] ?? [])];
}

/** One of eight world regions. */
export function regionOf(code: string): string | undefined {
  return COUNTRIES.get(code)?.region || undefined;
}

/** Longitude and latitude. */
export function countryCentre(code: string): [number, number] | undefined {
  return COUNTRIES.get(code)?.centre;
}

/** Three digits, as in ISO 3166-1. Kosovo has none. */
export function numericCode(code: string): string | undefined {
  return COUNTRIES.get(code)?.numeric || undefined;
}
