export interface DesignCell {
  row: number;
  column: number;
  treated: boolean;
}

const SWEEPS = 200;

/**
 * Weights that turn the cells' values into the least-squares effect of `treated`, net of an effect for each row
 * and each column (Frisch-Waugh-Lovell). Undefined if rows and columns explain the treatment fully.
 */
export function twoWayContrast(cells: DesignCell[]): number[] | undefined {
  const residuals = cells.map((cell) => Number(cell.treated));
  const groups = (["row", "column"] as const).flatMap((side) => {
    const members = new Map<number, number[]>();
    for (const [index, cell] of cells.entries()) members.set(cell[side], [...(members.get(cell[side]) ?? []), index]);
    return [...members.values()];
  });
  for (let sweep = 0, moved = 1; sweep < SWEEPS && moved > 1e-13; sweep++) {
    moved = 0;
    for (const group of groups) {
      const mean = group.reduce((sum, index) => sum + residuals[index], 0) / group.length;
      for (const index of group) residuals[index] -= mean;
      moved = Math.max(moved, Math.abs(mean));
    }
  }
  const norm = residuals.reduce((sum, residual) => sum + residual * residual, 0);
  return norm < 1e-6 ? undefined : residuals.map((residual) => residual / norm);
}
