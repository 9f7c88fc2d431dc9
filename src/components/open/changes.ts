import type { RaterReading, Role } from "../../lib/reading/reading.js";
import type { SheetChoice } from "../../lib/reading/sources/study-file.js";
import { FILE_TABLES, LAYOUTS } from "../../lib/study/files.js";
import type { Chosen, ChosenFile } from "./chosen.js";

export interface SheetPlace {
  file: number;
  tab?: string;
}

/** What one control of the step sets. It is written into the control as JSON. */
export type Setting =
  | { of: "encoding" | "header"; file: number }
  | ({ of: "holds" | "decimal" | "rater" } & SheetPlace)
  | ({ of: "role"; column: string } & SheetPlace)
  | ({ of: "row"; id: string } & SheetPlace)
  | { of: "kind"; raters: string[] }
  | { of: "scale"; criterion?: string };

export const SKIP = "skip";

/** An empty value gives the setting back to what is found. */
export function withSetting(chosen: Chosen, setting: Setting, value: string): Chosen {
  const { overrides } = chosen;
  const given = value.trim() || undefined;
  switch (setting.of) {
    case "encoding":
      return withFile(chosen, setting.file, { encoding: given });
    case "header":
      // Roles go by the columns' headings, which are now others.
      return withFile(chosen, setting.file, { header: given ? Number(given) : undefined, choices: undefined });
    case "kind": {
      const kinds = setting.raters.map((rater) => [rater, value as RaterReading["kind"]]);
      return { ...chosen, overrides: { ...overrides, kinds: { ...overrides.kinds, ...Object.fromEntries(kinds) } } };
    }
    case "scale": {
      if (setting.criterion === undefined) return { ...chosen, overrides: { ...overrides, scale: given } };
      const others = Object.entries(overrides.scales ?? {}).filter(([id]) => id !== setting.criterion);
      const scales = Object.fromEntries(given ? [...others, [setting.criterion, given]] : others);
      return { ...chosen, overrides: { ...overrides, scales } };
    }
    default: {
      const { choices = [] } = chosen.files[setting.file];
      const changed = changedSheet(choiceOf(chosen, setting), setting, given);
      return withFile(chosen, setting.file, {
        choices: [...choices.filter(({ tab }) => tab !== setting.tab), changed],
      });
    }
  }
}

export function choiceOf({ files }: Chosen, { file, tab }: SheetPlace): SheetChoice {
  return files[file].choices?.find((choice) => choice.tab === tab) ?? { tab };
}

function withFile(chosen: Chosen, index: number, changes: Partial<ChosenFile>): Chosen {
  return { ...chosen, files: chosen.files.with(index, { ...chosen.files[index], ...changes }) };
}

function changedSheet(choice: SheetChoice, setting: Setting, value: string | undefined): SheetChoice {
  const { tab, settings = {} } = choice;
  switch (setting.of) {
    case "holds": {
      // The roles of one layout make no sense in another.
      const layout = LAYOUTS.find((name) => name === value);
      const table = FILE_TABLES.find((name) => name === value);
      return { tab, settings, skip: value === undefined ? undefined : value === SKIP, layout, table };
    }
    case "role":
      return { ...choice, roles: { ...choice.roles, [setting.column]: value as Role } };
    case "row": {
      const listed = (ids: string[] = [], wanted: boolean): string[] => [
        ...ids.filter((id) => id !== setting.id),
        ...(wanted ? [setting.id] : []),
      ];
      const [keepRows, ignoreRows] = [listed(settings.keepRows, !!value), listed(settings.ignoreRows, !value)];
      return { ...choice, settings: { ...settings, keepRows, ignoreRows } };
    }
    case "decimal":
      return { ...choice, settings: { ...settings, decimal: value as "." | "," | undefined } };
    default:
      return { ...choice, settings: { ...settings, set: value ? { rater: value } : {} } };
  }
}
