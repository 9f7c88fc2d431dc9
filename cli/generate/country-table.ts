/** Rewrites the two tables of countries. Run with `npx tsx cli/generate/country-table.ts`. */
import { writeFileSync } from "node:fs";
import isoNames from "i18n-iso-countries/langs/en.json" with { type: "json" };
import countries, { type Country } from "world-countries";

/** After the United Nations' regional groups; each pattern is tried on "region/subregion". */
const REGIONS: [RegExp, string][] = [
  [/^Europe/, "Europe"],
  [/North America/, "North America"],
  [/^Americas/, "Latin America and Caribbean"],
  [/Northern Africa|Western Asia/, "West Asia and North Africa"],
  [/^Africa/, "Sub-Saharan Africa"],
  [/Southern Asia|Central Asia/, "South and Central Asia"],
  [/^Asia/, "East and Southeast Asia"],
  [/^Oceania/, "Oceania"],
];

function regionName({ cca3, region, subregion }: Country): string {
  const place = cca3 === "MEX" ? "Americas" : `${region}/${subregion}`;
  return REGIONS.find(([pattern]) => pattern.test(place))?.[1] ?? "";
}

function codeOf({ cca2, cca3 }: Country): string {
  return cca2 === "XK" ? "XKX" : cca3;
}

function line(country: Country): string {
  const { cca2, ccn3, name, latlng } = country;
  const iso = (isoNames.countries as Record<string, string | string[]>)[cca2] ?? [];
  // The other spellings include nicknames such as "Island"; only inverted official names are safe.
  const inverted = country.altSpellings.filter((spelling) => /, .*\b(of|of the)$/.test(spelling));
  const names = new Set([name.common, name.official, iso, inverted].flat());
  const centre = [latlng[1], latlng[0]].map((degrees) => Number(degrees.toFixed(2)));
  return [codeOf(country), cca2, ccn3, regionName(country), ...centre, ...names].join("|");
}

writeFileSync(
  new URL("../../src/lib/geography/country-table.ts", import.meta.url),
  `// Written by cli/generate/country-table.ts, so that no page loads the 1.4 MB that it is drawn from.
// Data: world-countries (Open Database Licence 1.0, which covers this table too) and i18n-iso-countries (MIT).

/** A line a country: alpha-3, alpha-2, numeric code, region, longitude, latitude, short name, other names. */
export const COUNTRY_TABLE = \`${countries.map(line).sort().join("\n")}\`;
`,
);

const demonyms = countries
  .filter(({ demonyms }) => demonyms.eng?.m)
  .map((country) => [codeOf(country), ...country.demonyms.eng.m.split(/, */)].join("|"));

writeFileSync(
  new URL("../../src/lib/geography/demonym-table.ts", import.meta.url),
  `// Written by cli/generate/country-table.ts. Data: world-countries (Open Database Licence 1.0, which covers this table too).

/** A line a country: alpha-3, and what its people are called. */
export const DEMONYM_TABLE = \`${demonyms.sort().join("\n")}\`;
`,
);
