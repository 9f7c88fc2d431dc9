import { findConflicts } from "../../lib/analysis/conflicts.js";
import { matchesOf } from "../../lib/analysis/matches.js";
import { westernFlags } from "../../lib/analysis/regions.js";
import { epsilonOf } from "../../lib/analysis/stand-in.js";
import { twoModelsOf } from "../../lib/analysis/two-models.js";
import { weightingOf } from "../../lib/analysis/weighting.js";
import type { Selection } from "../../lib/selection/selection.js";
import { valuesOf } from "../../lib/study/state.js";
import { listed, show } from "../../lib/text/format.js";
import { misalignedMeans, referenceName } from "../../lib/text/words.js";
import type { Control } from "../blocks.js";

interface Setting {
  /** The keys that set it. */
  keys: string[];
  /** The columns, or the tables, whose values rest on it. */
  bearsOn: RegExp;
  words(selection: Selection): string | undefined | false;
}

const SETTINGS: Setting[] = [
  {
    keys: ["a", "b"],
    bearsOn: /^a_value$/,
    words(selection) {
      const two = twoModelsOf(selection);
      return two && `${two.a.name} compared with ${two.b.name}`;
    },
  },
  {
    keys: ["against"],
    bearsOn: /^against$/,
    words: (selection) => `held against ${matchesOf(selection).against?.name ?? referenceName(selection)}`,
  },
  {
    keys: [],
    bearsOn: /^(mae|bias|r|misaligned|reference_als|error-histograms|scatter|gaps|a_value)$/,
    words: (selection) => selection.criterion.referenced > 0 && `reference: ${referenceName(selection)}`,
  },
  {
    keys: ["threshold"],
    bearsOn: /^(misaligned|too_high|too_low|a_value)$/,
    words: (selection) => `misaligned: ${misalignedMeans(selection)}`,
  },
  {
    keys: ["weighting"],
    bearsOn: /^(kappa|confusion$)/,
    words: (selection) => `${weightingOf(selection).replace("plain", "unweighted")} κ`,
  },
  {
    keys: ["conflict"],
    bearsOn: /^(conflict|differences$)/,
    words(selection) {
      const found = findConflicts(selection);
      return found && `conflict: scores ${show(found.threshold, "plain")} or more apart`;
    },
  },
  {
    // The scope says so where it was changed.
    keys: [],
    bearsOn: /^gaps$|western/,
    words(selection) {
      const flags = westernFlags(selection);
      const names = selection.catalogue.countries.flatMap(({ name }, at) => (flags[at] ? [name] : []));
      return `Western group: ${listed(names, Infinity)}`;
    },
  },
  { keys: ["epsilon"], bearsOn: /^stand-in$/, words: (selection) => `margin ε: ${epsilonOf(selection)}` },
];

export interface SettingInWords {
  words: string;
  /** By the reader or the author, and not by default. */
  chosen: boolean;
}

/** The settings that bear on a table's name and columns, and what the figure's other controls show. */
export function settingsOf(selection: Selection, names: string[], controls: Control[]): SettingInWords[] {
  const isSet = (key: string): boolean => valuesOf(selection.state, key).length > 0;
  const bearing = SETTINGS.filter(({ bearsOn }) => names.some((name) => bearsOn.test(name)));
  const others = controls.filter(({ key }) => !bearing.some(({ keys }) => keys.includes(key)));
  return [
    ...bearing.map(({ keys, words }) => ({ words: words(selection), chosen: keys.some(isSet) })),
    ...others.map((control) => ({ words: controlInWords(control), chosen: isSet(control.key) })),
  ].filter((setting): setting is SettingInWords => Boolean(setting.words));
}

function controlInWords(control: Control): string | undefined {
  const values = [control.value].flat().map(String);
  const names =
    "options" in control ? control.options.filter(({ id }) => values.includes(id)).map(({ name }) => name) : values;
  return names.length > 0 ? `${control.label.toLowerCase()}: ${listed(names, Infinity)}` : undefined;
}
