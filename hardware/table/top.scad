// The table top. `part` is "cut" (flat, to export), "view" or "measures" (printed, for the plan).
include <layout.scad>

part = "view";
$fn = 48;

module cut() difference() {
    offset(corner) square(top - 2 * [corner, corner], center = true);
    translate(cut_out[0]) square(cut_out[1] - cut_out[0]);
    for (seat = seats) translate(button_at(seat)) circle(d = button_hole);
    translate(dealer_at) circle(d = motor_hole);
    translate(cable_at) circle(d = cable_hole);
    for (screw = dealer_screws_at()) translate(screw) circle(d = pilot_hole, $fn = 12);
}

module card_at(point, turn, height)
    translate(point) rotate(turn) slab([card.y, card.x, height]);

module place(seat) {
    colours = ["#ff6b6b", "#ffd166", "#6ee7a0", "#6cb6ff", "#ffffff", "#d2a0ff"];
    color(colours[seat[0] - 1]) {
        translate(button_at(seat)) cylinder(d = button_bezel, h = button_height);
        translate(shield_at(seat)) rotate(seat[2]) shield();
    }
    color("#1f4e9e") for (x = [-34, 34], y = [-47, 47])
        card_at(mat_at(seat) + turned([x, y], seat[2]), seat[2], 1);
}

module view() {
    color("burlywood") translate([0, 0, -thickness]) linear_extrude(thickness) cut();
    color("#222222") translate([cut_out[0].x + play, cut_out[0].y + play, -45])
        cube([each cut_out[1] - cut_out[0] - 2 * [play, play], 45]);
    color("#1b6b4f") slab([picture.x, picture.y, 0.5]);
    for (seat = seats) place(seat);
    color("#1f4e9e") card_at(stock_at, 0, 12);
    color("white") card_at(pile_at, 0, 4);
    translate(dealer_at) rotate(home) dealer(angle_of(seats[0]));
}

measures = [
    ["inches", inches], ["picture", picture], ["top", top], ["cut_out", cut_out], ["rim", rim],
    ["corner", corner], ["card", [card.y, card.x]], ["mat", mat], ["shield", shield_size()],
    ["button_hole", button_hole], ["button_bezel", button_bezel],
    ["stock_at", stock_at], ["pile_at", pile_at],
    ["dealer_at", dealer_at], ["dealer_sweep", sweep()], ["home", home],
    ["motor_hole", motor_hole], ["cable_at", cable_at], ["cable_hole", cable_hole],
    ["pilots", dealer_screws_at()], ["pilot_hole", pilot_hole], ["travel", travel()],
    ["timber", timber], ["frame", top - 2 * [frame_inset, frame_inset]],
    ["turns", [for (seat = seats) seat[2]]],
    ["buttons", [for (seat = seats) button_at(seat)]],
    ["mats", [for (seat = seats) mat_at(seat)]],
    ["shields", [for (seat = seats) shield_at(seat)]],
    ["landings", [for (seat = seats) landing_at(seat)]],
    ["angles", [for (seat = seats) angle_of(seat)]],
];

if (part == "cut") cut();
else if (part == "measures") echo(measures);
else view();
