import { parseExpressionAt } from "acorn";
import { SYNTAX } from "./javascript.js";

/** The JavaScript of the `${…}` that starts at a position, and where that ends. */
export function valueAt(source: string, start: number): { expression: string; end: number } {
  const { end } = parseExpressionAt(source, start + 2, { ...SYNTAX, preserveParens: true });
  const close = /^\s*\}/.exec(source.slice(end));
  if (!close) throw new SyntaxError("A value lacks its closing }.");
  return { expression: source.slice(start + 2, end), end: end + close[0].length };
}

/** `${…}` is a value and `\${` is those two characters. Nothing else is special, so regular expressions stay whole. */
export function splitTemplate(source: string): { strings: string[]; expressions: string[] } {
  const [strings, expressions]: string[][] = [[], []];
  let [text, at] = ["", 0];
  for (let next = source.indexOf("${"); next >= 0; next = source.indexOf("${", at)) {
    if (next > at && source[next - 1] === "\\") {
      [text, at] = [`${text}${source.slice(at, next - 1)}\${`, next + 2];
      continue;
    }
    const { expression, end } = valueAt(source, next);
    strings.push(text + source.slice(at, next));
    expressions.push(expression);
    [text, at] = ["", end];
  }
  return { strings: [...strings, text + source.slice(at)], expressions };
}
