declare module "jstat" {
  const jStat: {
    combinationln(total: number, chosen: number): number;
    ibeta(x: number, a: number, b: number): number;
    studentt: { inv(probability: number, degrees: number): number };
  };
  export default jStat;
}
