// The table top. `part` is "cut" (flat, to export), "view" or "measures" (printed, for the plan).
include <layout.scad>

part = "view";
$fn = 48;

module card_at(point, turn, height)
    translate(point) rotate(turn) slab([card.y, card.x, height]);

module place(seat) {
    color(seat_colours[seat[0] - 1]) {
        translate(button_at(seat)) cylinder(d = button_bezel, h = button_height);
        translate(shield_at(seat)) rotate(seat[2]) shield(inches);
    }
    color("#1f4e9e") for (x = [-34, 34], y = [-47, 47])
        card_at(mat_at(seat) + turned([x, y], seat[2]), seat[2], 1);
}

module view() {
    color("burlywood") translate([0, 0, -thickness]) linear_extrude(thickness) cut();
    monitor();
    for (seat = seats) place(seat);
    color("#1f4e9e") card_at(stock_at, 0, 12);
    color("white") card_at(pile_at, 0, 4);
    translate(dealer_at) rotate(home) dealer(angle_of(seats[0]));
}

measures = [
    ["inches", inches], ["picture", picture], ["top", top], ["cut_out", cut_out], ["rim", rim],
    ["corner", corner], ["card", [card.y, card.x]], ["mat", mat], ["shield", shield_size(inches)],
    ["button_hole", button_hole], ["button_bezel", button_bezel],
    ["stock_at", stock_at], ["pile_at", pile_at],
    ["dealer_at", dealer_at], ["dealer_sweep", sweep()], ["home", home],
    ["motor_hole", motor_hole], ["cable_at", cable_at], ["cable_hole", cable_hole],
    ["pilots", dealer_screws_at()], ["pilot_hole", pilot_hole], ["travel", travel()],
    ["timber", timber], ["frame", frame], ["thickness", thickness], ["batten_x", batten_x],
    ["monitor_thickness", monitor_thickness], ["cradle_depth", cradle_depth],
    ["bracket_leaf", bracket_leaf],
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
