// Six buttons in a box, for playing on a television. In millimetres, from the middle of the top's
// upper face. `part` is "view" (taken apart) or "measures" (printed, for the plan).
include <../stock.scad>

part = "view";
size = [360, 240];
sheet = 6;                  // the plywood of the top and the bottom
wall = [20, 70];            // the timber: thickness and height
inset = 50;                 // from the edge to a button's centre
notch = [8, 8];             // for the USB lead: width and height

$fn = 48;
// Seats 1 to 6, clockwise, as on the screen.
reach = size / 2 - [inset, inset];
buttons = [[-55, -reach.y], [-reach.x, 0], [-55, reach.y], [55, reach.y], [reach.x, 0], [55, -reach.y]];
inside = size - 2 * [wall[0], wall[0]];
floor_z = -sheet - wall[1];

module top() {
    color("burlywood") render() difference() {
        translate([0, 0, -sheet]) slab([size.x, size.y, sheet]);
        for (at = buttons) translate(at) cylinder(d = button_hole, h = 3 * sheet, center = true);
    }
    for (seat = [0 : 5]) translate(buttons[seat]) button(seat_colours[seat]);
}

module walls() translate([0, 0, floor_z]) for (side = [-1, 1]) {
    color("peru") render() translate([0, side * (size.y - wall[0]) / 2, 0]) difference() {
        slab([size.x, wall[0], wall[1]]);
        if (side > 0) translate([0, 0, -1]) slab([notch.x, 2 * wall[0], notch.y + 1]);
    }
    color("sandybrown") translate([side * (size.x - wall[0]) / 2, 0, 0])
        slab([wall[0], inside.y, wall[1]]);
}

module bottom() translate([0, 0, floor_z]) {
    color("burlywood") translate([0, 0, -sheet]) slab([size.x, size.y, sheet]);
    color("seagreen") translate([0, 0, 2]) slab(encoder);
    color("#222222") translate([0, encoder.y / 2, 4]) rotate([-90, 0, 0]) cylinder(d = 5, h = size.y / 2 + 30);
}

measures = [
    ["size", size], ["inside", inside], ["sheet", sheet], ["wall", wall], ["notch", notch],
    ["buttons", buttons], ["button_hole", button_hole], ["button_bezel", button_bezel],
    ["button_height", button_height], ["button_depth", button_depth], ["encoder", encoder],
];

if (part == "measures") echo(measures);
else {
    translate([0, 0, 190]) top();
    walls();
    translate([0, 0, -170]) bottom();
}
