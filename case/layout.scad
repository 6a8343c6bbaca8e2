// Where things go. The origin is the inside corner at the front left, on top of the floor.

// The lid and the floor reach this far past the walls, to leave wood around the slots.
lip = 4;
rim = thickness + lip;
outer = [width + 2 * rim, depth + 2 * rim];
tab_length = 20;

// Clearance holes for M2.5, M3 and M4 screws.
m2_5_hole = 2.8;
m3_hole = 3.3;
m4_hole = 4.4;

corner_posts = [for (x = [7, width - 7], y = [7, depth - 7]) [x, y]];

// The Raspberry Pi 4, from the corner between its card and its power socket.
pi_size = [85, 56];
pi_thickness = 1.4;
pi_holes = [for (x = [3.5, 61.5], y = [3.5, 52.5]) [x, y]];
pi_top = board_post + pi_thickness;

// The Pi stands back from the rear wall to clear a corner post. The wall then shields the small plugs too.
pi_origin = [pi_size.x + 3.5, depth - 13];

// A half turn brings power and HDMI to the back, and USB to the left.
module at_pi() translate(pi_origin) rotate(180) children();

buttons = [
  for (index = [0 : button_count - 1])
    let (at = [a_at, b_at, start_at][index])
    [["A", "B", "START"][index], [width - at.x, at.y]]
];

stick_bolt_places = [for (x = [-1, 1], y = [-1, 1]) stick_at + [x * stick_bolts.x, y * stick_bolts.y] / 2];

// The sensor uses two holes of a square of four, so that it can face any of four ways.
sensor_centre = [sensor_at.x, depth - sensor_at.y];
sensor_holes = [for (x = [-1, 1], y = [-1, 1]) sensor_centre + [x, y] * sensor_screws / 2];

// The middles of the tabs along a wall.
function tabs_along(length) = [length * 0.2, length * 0.5, length * 0.8];
