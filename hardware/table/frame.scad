// The frame and the monitor's cradle, with the monitor and the top lifted off them.
include <layout.scad>

$fn = 32;
rails_z = -thickness - timber[1];
between = frame - 2 * [timber[0], timber[0]];

module rails() translate([0, 0, rails_z]) for (side = [-1, 1]) {
    color("peru") translate([0, side * (frame.y - timber[0]) / 2, 0])
        slab([frame.x, timber[0], timber[1]]);
    color("sandybrown") translate([side * (frame.x - timber[0]) / 2, 0, 0])
        slab([timber[0], between.y, timber[1]]);
}

module cradle() color("cornflowerblue") for (side = [-1, 1])
    translate([side * batten_x, 0, -cradle_depth - timber[0]]) slab([timber[1], between.y, timber[0]]);

// Its upright leaf is on y = 0, and its other leaf lies under the top.
module bracket() translate([-8, 0, -thickness]) mirror([0, 0, 1]) {
    cube([16, bracket_leaf, 2]);
    cube([16, 2, bracket_leaf]);
}

module brackets() color("dimgray") for (turn = [0, 180], side = [-1, 1]) rotate(turn) {
    translate([side * frame.x / 4, -between.y / 2, 0]) bracket();
    translate([between.x / 2, side * frame.y / 4, 0]) rotate(90) bracket();
}

rails();
cradle();
brackets();
translate([0, 0, 380]) monitor();
translate([0, 0, 900]) color("burlywood") render() translate([0, 0, -thickness])
    linear_extrude(thickness) cut();
