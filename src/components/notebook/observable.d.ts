/** The parts of Observable's packages that the notebook uses. They come without types. Framework is pinned exactly. */

declare module "@observablehq/framework/dist/javascript/references.js" {
  export function findReferences(node: import("acorn").Node): import("acorn").Identifier[];
}

declare module "@observablehq/framework/dist/javascript/declarations.js" {
  export function findDeclarations(node: import("acorn").Node, input: string): import("acorn").Identifier[];
}

declare module "@observablehq/framework/dist/javascript/assignments.js" {
  export function checkAssignments(node: import("acorn").Node, references: unknown[], input: string): void;
}

declare module "@observablehq/framework/dist/info.js" {
  export function parseInfo(info: string): { tag: string; attributes: Record<string, string> };
}

declare module "@observablehq/framework/dist/client/stdlib/generators/index.js" {
  export function input(element: unknown): AsyncGenerator<unknown>;
  export function width(element: Element): AsyncGenerator<number>;
  export function dark(): AsyncGenerator<boolean>;
  export function now(): AsyncGenerator<number>;
}

declare module "@observablehq/framework/dist/client/stdlib/mutable.js" {
  export const Mutable: unknown;
}

declare module "@observablehq/framework/dist/client/stdlib/resize.js" {
  export const resize: unknown;
}

declare module "@observablehq/runtime" {
  export interface Observer {
    pending?(): void;
    fulfilled?(): void;
    rejected?(error: unknown): void;
  }
  export interface Variable {
    define(name: string, inputs: string[], compute: (...values: unknown[]) => unknown): Variable;
    delete(): void;
  }
  export interface Module {
    variable(observer?: Observer): Variable;
  }
  export class Runtime {
    constructor(builtins: Record<string, () => unknown>);
    module(): Module;
  }
}

declare module "@observablehq/inspector" {
  export class Inspector {
    constructor(node: Element);
    fulfilled(value: unknown): void;
  }
}

declare module "@observablehq/inputs" {}

declare module "htl" {
  export const html: unknown;
  export const svg: unknown;
}

declare module "@observablehq/inputs/dist/index.css" {
  const text: string;
  export default text;
}
