// A laser-cut case for Tiltbox. Lengths are in millimetres. docs/case.md says how to make it.
// Nobody has made one yet, so measure your own parts and cut the test piece first.

/* [View] */
view = "closed"; // [closed, exploded, inside, under_lid, pieces, cut, engrave]
// Which sheet the views "pieces", "cut" and "engrave" show.
sheet = "lid"; // [lid, floor, test]

/* [Material] */
// Measure it: "3 mm" plywood is seldom 3 mm thick.
thickness = 3.0;
// The width that the laser burns away. More makes the joints tighter.
kerf = 0.15;
// Width and height. The case takes two sheets.
sheet_size = [300, 300];

/* [Inside of the box] */
width = 196;
depth = 156;
// The same as the length of the four corner posts.
height = 50;

/* [Joystick] */
has_stick = true;
// From the left wall, and from the front wall.
stick_at = [60, 45];
stick_hole = 24;
stick_plate = [95, 53];
// Between the centres of the plate's bolt holes.
stick_bolts = [84, 40];
// Across the body, with its switches and their wires.
stick_body = 80;
// From the top of the plate to the bottom of the shaft.
stick_depth = 40;

/* [Buttons] */
// 1 is A alone, 2 adds B, and 3 adds Start.
button_count = 3; // [1:3]
button_hole = 30;
// Below the lid, with the wires pushed on.
button_depth = 46;
// From the right wall, and from the front wall.
a_at = [32, 40];
b_at = [64, 68];
start_at = [28, 120];

/* [Pi and sensor] */
// The length of the posts under both boards.
board_post = 10;
// Between the centres of the sensor's two screw holes.
sensor_screws = 15.3;
// From the left wall, and from the back wall.
sensor_at = [131, 36];

/* [Hidden] */
$fn = 48;

include <layout.scad>
include <limits.scad>
include <panels.scad>
include <parts.scad>
include <sheets.scad>
include <views.scad>
include <checks.scad>

if (view == "closed") assembly(spread = 0);
else if (view == "exploded") assembly(spread = 1);
else if (view == "inside") inside_view();
else if (view == "under_lid") lid_with_controls();
else if (view == "pieces") pieces_view();
else if (view == "cut") cut_paths();
else if (view == "engrave") engraving();
else if (view == "collisions") collisions();
else if (view == "thinned") thinned_sheet();
else assert(false, str("There is no view called ", view, "."));
