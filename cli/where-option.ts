import { InvalidArgumentError, Option } from "commander";
import { splitWhere } from "../src/lib/study/state.js";

function addFilter(text: string, earlier: [string, string][] = []): [string, string][] {
  const pair = splitWhere(text);
  if (!pair) throw new InvalidArgumentError("Write FIELD=VALUE.");
  return [...earlier, pair];
}

export function whereOption(): Option {
  const about = "a filter, a setting, or sql=CONDITION; repeat a field to keep several values";
  return new Option("--where <field=value>", about).argParser(addFilter);
}
