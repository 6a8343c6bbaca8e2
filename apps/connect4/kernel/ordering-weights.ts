// Made by scripts/connect4-ordering.ts. One column for each term of `promiseOf`.
export const WEIGHTS = memory.data<i32>([
  55, 40, 49, 26, -44, 6, 20, 18, 6, -2, 65, -315, -12, // the first player, defending
  34, 47, -18, 169, -38, 4, 18, 0, -4, 49, 62, -286, -8, // the first player, attacking
  52, 16, 74, 40, -50, 4, 15, 13, 4, 0, 102, -314, -20, // the second player, defending
  45, 44, -20, 209, -35, 6, 19, -6, -6, 32, 57, -304, -14, // the second player, attacking
]);
