import { resolveCountry } from "../geography/countries.js";
import { UsageError } from "../study/errors.js";
import type { State } from "../study/state.js";
import { SETTING_KEYS, SQL_KEY, stateOf } from "../study/state.js";
import type { StudyData } from "./study-data.js";

/** Every filter that a study has, with its values. */
export interface Filter {
  key: string;
  choices: { id: string }[];
}

export function filtersOf({ catalogue, fields }: StudyData): Filter[] {
  return [
    { key: "criterion", choices: catalogue.criteria },
    { key: "method", choices: catalogue.methods },
    { key: "rater", choices: catalogue.raters },
    ...fields,
  ];
}

/** The key that was typed, in any letter case. */
export function keyNamed(keys: string[], typed: string): string | undefined {
  const fits = (key: string): boolean =>
    [key, `facet.${key}`].some((name) => name.toLowerCase() === typed.toLowerCase());
  return keys.includes(typed) ? typed : keys.find(fits);
}

/** Filters and settings as someone typed them: after `--where`, as a figure's attributes, or in a page's code. */
export function whereState(study: StudyData, pairs: [string, string][]): State {
  const filters = [...filtersOf(study).map(({ key }) => key), SQL_KEY];
  return stateOf(
    pairs.map(([typed, value]) => {
      const key = keyNamed([...filters, ...SETTING_KEYS], typed);
      if (!key) {
        throw new UsageError(
          `This study cannot be filtered by "${typed}". Its filters: ${filters.join(", ")}. ` +
            `Options: ${SETTING_KEYS.join(", ")}.`,
        );
      }
      return [key, key === "country" || key === "western" ? (resolveCountry(value) ?? value) : value];
    }),
  );
}
