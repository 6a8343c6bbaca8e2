// Views that `npm run case` renders and measures.

// Whatever two parts share. Each pair has its own place on a grid, so that the script can name the two.
module collisions() {
  grid = 2000;
  echo(parts = parts);
  echo(grid = grid);
  // OpenSCAD will not write an empty file. No pair has the first place.
  cube(1);
  for (first = [1 : len(parts) - 1], second = [0 : first - 1])
    translate(grid * [first, second]) intersection() {
      part(parts[first]);
      part(parts[second]);
    }
}

// Any strip of less than 2 mm vanishes here, which joins two outlines or splits a panel.
module thinned_sheet() offset(r = -1) finished_sheet();
