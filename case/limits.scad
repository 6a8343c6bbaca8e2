// Refuses values that cannot make a case. `npm run case` also finds parts that are in each other's way.

module need_between(name, value, low, high) {
  assert(is_num(value) && value >= low && value <= high,
    str(name, " must be a number from ", low, " to ", high, ", but it is ", value, "."));
}

module need_pair(name, value) {
  assert(is_list(value) && len(value) == 2 && is_num(value.x) && is_num(value.y) && min(value) > 0,
    str(name, " must be two positive numbers, such as [40,50], but it is ", value, "."));
}

module need_inside(name, at) {
  need_pair(name, at);
  assert(at.x < width && at.y < depth, str(name, " is ", at, ", which is outside the box."));
}

module need_height(needed, what) {
  assert(height >= needed, str("height is ", height, ", but ", what, " needs at least ", needed, "."));
}

need_between("thickness", thickness, 2, 6);
need_between("kerf", kerf, 0, 0.5);
need_between("width", width, 160, 600);
need_between("depth", depth, 110, 400);
need_between("height", height, 35, 150);
need_between("stick_hole", stick_hole, 12, 35);
need_between("stick_body", stick_body, 30, 120);
need_between("stick_depth", stick_depth, 10, 120);
need_between("button_hole", button_hole, 12, 40);
need_between("button_depth", button_depth, 10, 120);
need_between("board_post", board_post, 6, 20);
need_between("sensor_screws", sensor_screws, 10, 30);
need_pair("sheet_size", sheet_size);
need_pair("stick_plate", stick_plate);
need_pair("stick_bolts", stick_bolts);
assert(is_bool(has_stick), "has_stick must be true or false.");
assert(button_count == 1 || button_count == 2 || button_count == 3, "button_count must be 1, 2 or 3.");
assert(stick_bolts.x + m4_hole < stick_plate.x && stick_bolts.y + m4_hole < stick_plate.y,
  "stick_bolts must lie inside stick_plate.");

need_inside("sensor_at", sensor_at);
need_inside("a_at", a_at);
if (button_count > 1) need_inside("b_at", b_at);
if (button_count > 2) need_inside("start_at", start_at);
if (has_stick) need_inside("stick_at", stick_at);

if (has_stick) need_height(stick_depth + 2, "the joystick");
need_height(button_depth + 2, "a button");
need_height(pi_top + jumper_height + 2, "the Pi with its wires");
