// The pictures in docs/case.md.

ink = "#160d2e";

module engraved(z) color("#5b3a1a") translate([0, 0, z]) linear_extrude(0.1, convexity = 10) children();

module floor_with_boards() {
  for (name = ["the floor", "the Pi"]) part(name);
  sensor();
  engraved(0) floor_engraving();
}

module lid_with_controls() {
  part("the lid");
  engraved(height + thickness) lid_engraving();
  if (has_stick) stick();
  for (index = [0 : button_count - 1]) button(index);
}

// `spread` is 0 for the closed case, and 1 to pull it apart.
module assembly(spread) {
  floor_with_boards();
  for (at = corner_posts) color(brass) rod(at, 0, height, 6.4, 6);
  for (wall = [["front", [0, -1]], ["back", [0, 1]], ["left", [-1, 0]], ["right", [1, 0]]])
    translate(spread * 45 * wall[1]) part(str("the ", wall[0], " wall"));
  translate([0, 0, spread * 150]) {
    lid_with_controls();
    for (at = corner_posts) screw(at, height, 3);
  }
}

// One sheet's pieces, as they come off the cutter.
module pieces_view() {
  color(wood) solid_panel() finished_sheet();
  engraved(thickness) engraving();
}

module label(at, words, align = "center") {
  color(ink) translate([at.x, at.y, height + 10]) linear_extrude(0.1, convexity = 10) lettering(words, 4.5, align);
}

// Seen from above, with the lid and the walls off.
module inside_view() {
  floor_with_boards();
  part("the corner posts");
  for (socket = [[11.2, "Power"], [26, "HDMI0"], [39.5, "HDMI1"], [54, "Sound"]])
    translate([pi_origin.x - socket[0], depth + rim + 3]) rotate(90) label([0, 0], socket[1], "left");
  label([-rim - 3, pi_origin.y - 18], "USB", "right");
  label([-rim - 3, pi_origin.y - 46], "Network", "right");
  label(pi_origin - [-3, 28], "Card", "left");
  label(pi_origin - [32.5, 62], "Header");
  label(pi_origin - [2, 62], "Pin 1");
  color("#e8453c") at_pi() rod([32.5 - 24.13, 51.23], pi_top, pi_top + 9, 3);
  label(sensor_centre + [0, sensor_screws / 2 + 9], "Sensor");
}
