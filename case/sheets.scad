// Lays the panels out for the laser. Each sheet has one plate, one long wall and one side wall.

margin = 5;
spacing = 3;
wall_height = height + 2 * thickness;

module at_plate() translate([margin + rim, margin + wall_height + spacing + rim]) children();
module at_long_wall() translate([margin + thickness, margin + thickness]) children();
module at_side_wall() translate([margin + outer.x + spacing + wall_height - thickness, margin + thickness]) rotate(90) children();

// A slot, a tab to push into it, and a hole for a button.
module test_piece() translate([margin, margin]) {
  side = button_hole + 16;
  difference() {
    rounded([side + 12, side], 3);
    holes([[side, side] / 2], button_hole);
    translate([side + 1, (side - tab_length) / 2]) square([thickness, tab_length]);
  }
  translate([side + 12 + spacing, 0]) {
    translate([thickness, 0]) square([20, side]);
    translate([0, (side - tab_length) / 2]) square([thickness + 1, tab_length]);
  }
}

module finished_sheet() {
  if (sheet == "lid") {
    at_plate() lid();
    at_long_wall() front_wall();
    at_side_wall() right_wall();
  } else if (sheet == "floor") {
    at_plate() floor_panel();
    at_long_wall() back_wall();
    at_side_wall() left_wall();
  } else if (sheet == "test") test_piece();
  else assert(false, str("There is no sheet called ", sheet, "."));
}

// The beam takes half the kerf from each side of its path.
module cut_paths() {
  echo(sheet_size = sheet_size);
  offset(delta = kerf / 2) finished_sheet();
}

module engraving() {
  if (sheet == "lid") at_plate() lid_engraving();
  else if (sheet == "floor") at_plate() floor_engraving();
  else translate([margin + button_hole + 41 + thickness, margin + button_hole / 2 + 8]) rotate(90) lettering(str("kerf ", kerf), 4);
}
