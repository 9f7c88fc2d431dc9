import { show } from "../../lib/text/format.js";
import type { Colour, Ramp } from "./chart-spec.js";

export const RAMP_STEPS = 7;

export function rampStep({ kind }: Ramp, step: number): Colour {
  return kind === "sequential" ? `seq-${step}` : `div-${step}`;
}

/** A value beyond the domain takes the colour of its end. */
export function rampColour(ramp: Ramp, value: number | null): Colour {
  if (value === null) return "empty";
  const [least, most] = ramp.domain;
  return rampStep(
    ramp,
    Math.max(0, Math.min(RAMP_STEPS - 1, Math.floor(((value - least) / (most - least || 1)) * RAMP_STEPS))),
  );
}

/** Each colour of a ramp has a text colour that can be read on it. */
export function textOn(colour: Colour): string {
  return `var(--on-${colour})`;
}

export function rampEnds({ domain, format, ends }: Ramp): string[] {
  return domain.map((end, side) => `${show(end, format)}${ends ? ` (${ends[side]})` : ""}`);
}
