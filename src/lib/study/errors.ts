/** A mistake in the user's data or manifest. Printed without a stack; exit status 1. */
export class DataError extends Error {}

/** A mistake on the command line. Printed without a stack; exit status 2. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
