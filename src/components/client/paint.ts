/** Resolves some milliseconds after the next frame has been painted. */
export function afterPaint(pause: number): Promise<void> {
  return new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, pause)));
}
