// A hood for one seat's secret card, open towards its player (-y). `part` is "view" or "print".
inches = 24;    // the screen's: above 24 its cards are larger, and so is the shield
height = 60;
roof = 22;      // the part of the depth that is covered
wall = 1.6;

part = "view";

function shield_size(inches) = concat(inches > 24 ? [124, 57] : [110, 50], [height, roof]);

module wing(depth) rotate([90, 0, 90]) linear_extrude(wall)
    polygon([[0, 0], [0, height], [-roof, height], [-depth, height / 2], [-depth, 0]]);

module shield(inches) {
    width = shield_size(inches).x;
    depth = shield_size(inches).y;
    translate([-width / 2, depth / 2, 0]) {
        translate([0, -wall, 0]) cube([width, wall, height]);
        translate([0, -roof, height - wall]) cube([width, roof, wall]);
        for (x = [0, width - wall]) translate([x, 0, 0]) wing(depth);
    }
}

// On its back it needs no support.
if (part == "print") translate([0, 0, shield_size(inches).y / 2]) rotate([-90, 0, 0]) shield(inches);
else color("#6cb6ff") shield(inches);
