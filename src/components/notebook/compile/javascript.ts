import { checkAssignments } from "@observablehq/framework/dist/javascript/assignments.js";
import { findDeclarations } from "@observablehq/framework/dist/javascript/declarations.js";
import { findReferences } from "@observablehq/framework/dist/javascript/references.js";
import { type ImportDeclaration, type Node, type Options, parse, type Statement } from "acorn";
import { simple } from "acorn-walk";
import { GUARD, IMPORT } from "../names.js";

/** As Framework parses a page, so that what runs here also builds. */
export const SYNTAX: Options = { ecmaVersion: 13, sourceType: "module" };

/** One step of the notebook's graph: the body of an async function of `inputs`, which returns `outputs` by name. */
export interface Definition {
  inputs: string[];
  outputs: string[];
  body: string;
  /** Which of the cell's places it displays in. */
  place?: number;
  /** It is worked out only if another step uses it. */
  lazy?: boolean;
}

type Edit = [start: number, end: number, text: string];

/** Code under Framework's rules: an expression is displayed, and a program's top-level names are shared. */
export function compileJavaScript(source: string): Definition {
  const wrapped = `(${source}\n)`;
  const expression = isExpression(wrapped);
  const code = expression ? wrapped : source;
  const program = parse(code, SYNTAX);
  if (program.body.some(({ type }) => type.startsWith("Export")))
    throw new SyntaxError("A cell needs no export: other cells see its top-level names.");
  const references = findReferences(program);
  checkAssignments(program, references, code);
  const inputs = [...new Set(references.map(({ name }) => name))];
  const outputs = [...new Set(findDeclarations(program, code).map(({ name }) => name))];
  const body = rewritten(code, program);
  return expression && !inputs.includes("display") && !inputs.includes("view")
    ? { inputs: [...inputs, "display"], outputs, body: `display(await ${body});` }
    : { inputs, outputs, body: `${body}\n;return {${outputs}};` };
}

/** A named function or class alone is a declaration. */
function isExpression(wrapped: string): boolean {
  try {
    const { body } = parse(wrapped, { ...SYNTAX, preserveParens: true });
    const only = body.length === 1 && body[0].type === "ExpressionStatement" ? body[0].expression : undefined;
    return only?.type === "ParenthesizedExpression" && !("id" in only.expression && only.expression.id);
  } catch {
    return false;
  }
}

function rewritten(code: string, program: Node): string {
  const edits: Edit[] = [];
  const imports: string[] = [];
  const guard = ({ body }: { body: Statement }): void => {
    edits.push([body.start, body.start, `{${GUARD}();`], [body.end, body.end, "}"]);
  };
  simple(program, {
    ForStatement: guard,
    ForInStatement: guard,
    ForOfStatement: guard,
    WhileStatement: guard,
    DoWhileStatement: guard,
    ImportExpression: ({ start }) => void edits.push([start, start + "import".length, IMPORT]),
    ImportDeclaration(node) {
      imports.push(importCode(node));
      edits.push([node.start, node.end, ";"]);
    },
  });
  let [text, reached] = [imports.join(""), 0];
  for (const [start, end, added] of edits.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    text += code.slice(reached, start) + added;
    reached = end;
  }
  return text + code.slice(reached);
}

function importCode({ source, specifiers }: ImportDeclaration): string {
  const loaded = `await ${IMPORT}(${source.raw})`;
  const lines = specifiers.map((each) => {
    if (each.type === "ImportNamespaceSpecifier") return `const ${each.local.name} = ${loaded};`;
    const imported = each.type === "ImportSpecifier" ? each.imported : { name: "default" };
    const key = "name" in imported ? imported.name : imported.raw;
    return `const {${key}: ${each.local.name}} = ${loaded};`;
  });
  return lines.join("") || `${loaded};`;
}
