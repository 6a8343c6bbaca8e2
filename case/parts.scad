// Simple shapes of everything in the case, each where it belongs. `parts` lists them for the views and the checks.

// A jumper wire's plug on a pin, and the bend of the wire above it.
jumper_height = 26;

// Things that rest on each other stop this far short, so that touching does not count as colliding.
gap = 0.02;

wood = "#e2bd86";
dark_wood = "#cfa468";
metal = "#c3c7cf";
brass = "#c9a227";
plastic = "#33304a";

module block(from, size) translate(from) cube(size);

module rod(at, from_z, to_z, diameter, sides = $fn) {
  translate([at.x, at.y, from_z + gap]) cylinder(d = diameter, h = to_z - from_z - 2 * gap, $fn = sides);
}

module solid_panel() translate([0, 0, gap]) linear_extrude(thickness - 2 * gap, convexity = 10) offset(delta = -gap) children();

// A screw through the panel whose underside is at `z`. Its head is outside the box.
module screw(at, z, diameter) color(metal) {
  rod(at, z - 1, z + thickness + 1, diameter);
  if (z < 0) rod(at, z - 2, z, 1.8 * diameter);
  else rod(at, z + thickness, z + thickness + 2, 1.8 * diameter);
}

module board_mount(at) {
  color(brass) rod(at, 0, board_post, 5.5, 6);
  screw(at, -thickness, 2.5);
}

module pi() at_pi() {
  for (at = pi_holes) board_mount(at);
  color("#1f9254") translate([0, 0, board_post]) linear_extrude(pi_thickness) rounded(pi_size, 3);
  translate([0, 0, pi_top]) {
    color(metal) {
      for (y = [9, 27]) block([70, y - 7.25, 0], [17.5, 14.5, 16]);
      block([66.5, 45.75 - 8, 0], [21, 16, 13.5]);
      block([11.2 - 4.5, -1.5, 0], [9, 7.5, 3.2]);
      for (x = [26, 39.5]) block([x - 3.5, -1.5, 0], [7, 8, 3]);
      block([22, 25, 0], [15, 15, 2.4]);
    }
    color(plastic) {
      block([54 - 3.5, -2.5, 0], [7, 15, 6]);
      block([32.5 - 25.4, 50, 0], [50.8, 5, 8.5]);
    }
  }
}

// Space that must stay free: for generous plugs in every socket, for wires on the header, and to pull the card out.
module plug_room() at_pi() translate([0, 0, pi_top]) {
  // Each is a socket's place along the edge, the height of its middle, and its plug's width and height.
  for (plug = [[11.2, 1.6, 13, 8], [26, 1.5, 12, 8], [39.5, 1.5, 12, 8], [54, 3, 10, 10]])
    block([plug[0] - plug[2] / 2, -50, plug[1] - plug[3] / 2], [plug[2], 47, plug[3]]);
  for (plug = [[9, 8.5, 17, 18], [27, 8.5, 17, 18], [45.75, 7, 16, 15]])
    block([88, plug[0] - plug[2] / 2, plug[1] - plug[3] / 2], [40, plug[2], plug[3]]);
}

module wire_room() at_pi() block([7, 49.5, pi_top + 9], [51, 6, jumper_height - 9]);

module card_room() at_pi() block([-24, 18, board_post - 5], [23.9, 20, 15]);

module sensor() {
  for (index = [1, 3]) board_mount(sensor_holes[index]);
  translate([sensor_centre.x, sensor_centre.y, board_post]) {
    color("#2a6fd6") block([-sensor_screws / 2 - 3, sensor_screws / 2 - 13.5, 0], [sensor_screws + 6, 16, 1.6]);
    color(plastic) block([-10, sensor_screws / 2 - 13.5, 1.6], [20, 2.5, 8.5]);
    color(plastic) block([-2, sensor_screws / 2 - 7, 1.6], [4, 4, 1]);
  }
}

// This covers the sensor and its wires, whichever way it faces.
module sensor_room() {
  side = sensor_screws + 8;
  block([sensor_centre.x - side / 2, sensor_centre.y - side / 2, gap], [side, side, board_post + 1.6 + jumper_height]);
}

module stick() {
  top = height + thickness;
  for (at = stick_bolt_places) {
    screw(at, height, 4);
    color(metal) rod(at, height - 9, height, 8, 6);
  }
  translate(stick_at) {
    color(metal) block([-stick_plate.x / 2, -stick_plate.y / 2, height - 1.6], [stick_plate.x, stick_plate.y, 1.6 - gap]);
    color(plastic) block([-stick_body / 2, -stick_body / 2, height - stick_depth], [stick_body, stick_body, stick_depth - 1.6]);
    color(metal) rod([0, 0], height - 1, top + 30, 9);
    color(plastic) rod([0, 0], top, top + 1, stick_hole + 14);
    color("#e8453c") translate([0, 0, top + 42]) sphere(d = 35);
  }
}

module button(index) {
  at = buttons[index][1];
  top = height + thickness;
  color(["#45c98a", "#ff6b6b", "#ffd23f"][index]) {
    rod(at, height - button_depth, top + 7, button_hole - 1);
    rod(at, top, top + 3.5, button_hole + 4);
  }
  color(plastic) rod(at, height - 8, height, button_hole + 6);
}

module posts() for (at = corner_posts) {
  color(brass) rod(at, 0, height, 6.4, 6);
  for (z = [-thickness, height]) screw(at, z, 3);
}

parts = concat(
  ["the floor", "the lid", "the front wall", "the back wall", "the left wall", "the right wall"],
  ["the corner posts", "the Pi", "the Pi's plugs", "the Pi's wires", "the room to pull the card out", "the sensor"],
  has_stick ? ["the joystick"] : [],
  [for (button = buttons) str("button ", button[0])]
);

module part(name) {
  if (name == "the floor") color(wood) translate([0, 0, -thickness]) solid_panel() floor_panel();
  else if (name == "the lid") color(wood) translate([0, 0, height]) solid_panel() lid();
  else if (name == "the front wall") color(dark_wood) rotate([90, 0, 0]) solid_panel() front_wall();
  else if (name == "the back wall")
    color(dark_wood) translate([0, depth + thickness, 0]) rotate([90, 0, 0]) solid_panel() back_wall();
  else if (name == "the left wall")
    color(dark_wood) translate([-thickness, 0, 0]) rotate([90, 0, 90]) solid_panel() left_wall();
  else if (name == "the right wall")
    color(dark_wood) translate([width, 0, 0]) rotate([90, 0, 90]) solid_panel() right_wall();
  else if (name == "the corner posts") posts();
  else if (name == "the Pi") pi();
  else if (name == "the Pi's plugs") plug_room();
  else if (name == "the Pi's wires") wire_room();
  else if (name == "the room to pull the card out") card_room();
  else if (name == "the sensor") { sensor(); sensor_room(); }
  else if (name == "the joystick") stick();
  else {
    matches = [for (index = [0 : button_count - 1]) if (name == str("button ", buttons[index][0])) index];
    assert(len(matches) == 1, str("There is no part called ", name, "."));
    button(matches[0]);
  }
}
