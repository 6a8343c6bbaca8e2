// The six panels, flat and at their finished size. Walls are drawn with their bottom edge along the X axis.

module rounded(size, radius) translate([radius, radius]) offset(radius) square(size - 2 * [radius, radius]);

module slot(from, to, diameter) hull() for (at = [from, to]) translate(at) circle(d = diameter);

module holes(places, diameter) for (at = places) translate(at) circle(d = diameter);

module lettering(words, size, align = "center") {
  text(words, size, "DejaVu Sans:style=Bold", halign = align, valign = "center", $fn = 16);
}

// What the lid and the floor share. Their slots trap the walls, so the case needs no glue.
module plate() difference() {
  translate([-rim, -rim]) rounded(outer, rim);
  for (x = tabs_along(width), y = [-thickness, depth])
    translate([x - tab_length / 2, y]) square([tab_length, thickness]);
  for (y = tabs_along(depth), x = [-thickness, width])
    translate([x, y - tab_length / 2]) square([thickness, tab_length]);
  holes(corner_posts, m3_hole);
}

// They lie over and under the processor, and are too narrow for a finger.
module vents() at_pi() for (x = [14 : 7 : 49]) slot([x, 14], [x, 40], 3);

module lid() difference() {
  plate();
  vents();
  holes([for (button = buttons) button[1]], button_hole);
  if (has_stick) {
    holes([stick_at], stick_hole);
    // Plates differ by a millimetre or two.
    for (at = stick_bolt_places) slot(at - [1, 0], at + [1, 0], m4_hole);
  }
}

module floor_panel() difference() {
  plate();
  vents();
  at_pi() holes(pi_holes, m2_5_hole);
  holes(sensor_holes, m2_5_hole);
}

module wall(length) {
  square([length, height]);
  for (at = tabs_along(length))
    translate([at - tab_length / 2, -thickness]) square([tab_length, height + 2 * thickness]);
}

// At each corner, a long wall has the top and bottom thirds, and a side wall the middle one.
module finger(length, third) translate([-thickness, third * height / 3]) square([length + 2 * thickness, height / 3]);

module front_wall() {
  wall(width);
  for (third = [0, 2]) finger(width, third);
}

module back_wall() difference() {
  front_wall();
  translate([pi_origin.x - 61, pi_top - 4]) rounded([58, 14], 2);
  // A tie through these takes the pull of the cables off the Pi's sockets.
  for (z = [-6, 6]) translate([pi_origin.x + 45, pi_top + 6 + z]) slot([-2, 0], [2, 0], 3);
}

module right_wall() {
  wall(depth);
  finger(depth, 1);
}

module left_wall() difference() {
  right_wall();
  translate([pi_origin.y - 56, pi_top - 2]) rounded([57.5, 21], 2);
}

module lid_engraving() {
  for (button = buttons) translate(button[1] - [0, button_hole / 2 + 8]) lettering(button[0], 6);
  translate([width / 2, depth - 12]) lettering("TILTBOX", 10);
}

// With its X arrow this way, the sensor steers correctly before the wizard has been run.
module floor_engraving() {
  translate([width / 2, 10]) lettering("FRONT", 6);
  translate(sensor_centre - [0, sensor_screws / 2 + 12]) {
    translate([-10, 0]) lettering("X", 6);
    translate([-4, -0.6]) square([12, 1.2]);
    translate([9, 0]) circle(r = 3, $fn = 3);
  }
}
