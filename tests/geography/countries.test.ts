import { expect, test } from "vitest";
import countries from "world-countries";
import {
  countryCentre,
  countryName,
  numericCode,
  regionOf,
  resolveCountry,
} from "../../src/lib/geography/countries.js";
import { WESTERN } from "../../src/lib/geography/western.js";

test.each([
  ["NAM", ["NA", "Namibia"]],
  ["TUR", ["Türkiye", "Tu\u0308rkiye", "TURKIYE", " turkey ", "TUR", "tr", "792", "792.0"]],
  ["AND", ["20", "020", "AND"]],
  ["XKX", ["Kosovo", "XK", "XKX"]],
  ["GBR", ["Britain", "UK", "U.K.", "Great Britain"]],
  ["USA", ["United States of America", "U.S.", "the United States"]],
  ["KOR", ["South Korea", "Korea, South", "Korea (Republic of)", "S. Korea"]],
  ["COD", ["Congo, Democratic Republic of the", "DR Congo"]],
  ["COG", ["Republic of the Congo", "Congo (Brazzaville)"]],
  ["TWN", ["Taiwan ROC", "Taiwan"]],
  ["CIV", ["Côte d’Ivoire", "Ivory Coast"]],
  ["KNA", ["St. Kitts & Nevis"]],
])("%s under all its spellings", (code, spellings) => {
  expect(spellings.map(resolveCountry)).toEqual(spellings.map(() => code));
});

test.each(["N. Ireland", "Northern Ireland", "Congo", "Korea", "Virgin Islands", "England", "universal", "Frnace"])(
  "%s is not guessed",
  (name) => expect(resolveCountry(name)).toBeUndefined(),
);

test.each(["", "N/A", "n.a.", "-", "0", "909", "the", "constructor"])("%j is no country", (text) => {
  expect(resolveCountry(text)).toBeUndefined();
});

test("every country resolves from its own short name and codes", () => {
  for (const { cca2, cca3, ccn3 } of countries.filter((country) => country.cca2 !== "XK")) {
    expect([countryName(cca3), cca2, cca3, ccn3].map(resolveCountry)).toEqual([cca3, cca3, cca3, cca3]);
    expect(numericCode(cca3)).toBe(ccn3);
  }
});

test("places", () => {
  expect(["FRA", "NOR", "XKX", "SGP", "MDV", "MEX", "EGY"].map(regionOf)).toEqual([
    "Europe",
    "Europe",
    "Europe",
    "East and Southeast Asia",
    "South and Central Asia",
    "Latin America and Caribbean",
    "West Asia and North Africa",
  ]);
  expect(countryCentre("SGP").map(Math.round)).toEqual([104, 1]);
  expect([countryName("Atlantis"), regionOf("Atlantis"), numericCode("XKX")]).toEqual([
    "Atlantis",
    undefined,
    undefined,
  ]);
});

test("the Western group is 40 known countries", () => {
  expect(new Set(WESTERN.map(resolveCountry))).toEqual(new Set(WESTERN));
  expect(new Set(WESTERN).size).toBe(40);
});
