/** One column for each term of `promiseOf`, tuned for fewest nodes on random openings. */
export const WEIGHTS = memory.data<i32>([
  20, 57, 46, 121, -25, 2, 15, 8, 7, 30, 471, -191, -13, // the first player, defending
  62, 8, -14, 151, -21, 4, 11, 3, -7, 31, 40, -169, -2, // the first player, attacking
  6, 48, 35, 66, -29, 7, 13, 9, 8, 23, 352, -230, -11, // the second player, defending
  57, -23, -43, 131, -31, 2, 14, 9, -3, 32, 55, -190, -6, // the second player, attacking
]);
