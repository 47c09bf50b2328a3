// The dealer, round the parts in stock.scad. The table's surface is z = 0, the turret turns about
// the z axis, and at 0 degrees a card leaves along +x.
//
// `part` is "view", "exploded", "clashes" (empty if all fits), "measures" (printed), or one to print:
// "base", "turret", "mount", "hopper", "gate", "fork" or "roller". None needs support.
include <../stock.scad>

part = "view";
fit = 0.3;              // added to a hole that a bought part slides into
capacity = 45;          // two packs are about 35 high
gate_gap = 0.45;        // one card and a half

$fn = 24;
wall = 2.4;
plate = 3;
m3_clear = 3.4;
m3_bite = 2.6;          // an M3 screw cuts its own thread in this
hair = 0.02;            // keeps faces that touch from counting as clashes

roller_d = o_ring[0] + 2 * o_ring[1];
roller_width = 10;
inside = card + [1.5, 2];

base_top = 4;
turret_top = 26;
axle_z = turret_top + plate + 2 + roller_d / 2;
card_z = axle_z + roller_d / 2;
floor_z = card_z - 0.7; // so that the feed roller, not the floor, bears the pack
under_floor = floor_z - plate;

// The feed roller still drives a card when its nose cuts the beam, and has not yet met the next.
// FREE_MS in firmware/motion.c is the time that it takes to push out the rest.
gate_x = 32;
back_x = gate_x - inside.x;
feed_x = gate_x - 30;
nip_x = gate_x + 24;
beam = [nip_x + 17, -20];
sensor_x = back_x + 14;
assert(beam.x - gate_x < card.x - (gate_x - feed_x), "the next card would start too soon");

post_y = inside.y / 2 + wall + 4;
posts = [for (x = [back_x + 6, gate_x + 2], y = [-post_y, post_y]) [x, y]];
turret_screws = [for (x = [-18, 18], y = [-18, 18]) [x, y]];
fork_screws = [for (y = [-29, -21]) [beam.x, y]];
gate_screws = [-12, 12];
gate_screw_z = card_z + 20;

// The cam closes the switch at 0 degrees, and meets the stop 5 degrees further anticlockwise.
cam_r = 32;
cam_d = 10;
overrun = 5;
stop_d = 8;
stop_angle = 180 + overrun + 2 * asin((cam_d + stop_d) / 4 / cam_r);
switch_r = cam_r + cam_d / 2 + microswitch_reach;

// Clockwise from 0 degrees, until the cam meets the stop from behind.
function travel() = 360 - overrun - 2 * (stop_angle - 180 - overrun);
function base_screws() = [[52, 0], [0, 52], [0, -52]];
function sweep() = ceil(norm([beam.x + 6, post_y + 5]));

module holes(points, d, z = -1, h = 100)
    for (point = points) translate([point.x, point.y, z]) cylinder(d = d, h = h, $fn = 12);

module along_x(d, h) rotate([0, 90, 0]) cylinder(d = d, h = h, $fn = 12);
module along_y(d, h) rotate([90, 0, 0]) cylinder(d = d, h = h, center = true);

module base() difference() {
    union() {
        cylinder(r = 62, h = base_top, $fn = 48);
        rotate(stop_angle) translate([cam_r, 0, 0]) cylinder(d = stop_d, h = 16);
    }
    translate([0, 0, -1]) cylinder(d = nema17_boss + 1, h = 10);
    holes([for (x = [-1, 1], y = [-1, 1]) [x, y] * nema17_screws / 2], m3_clear);
    holes(base_screws(), 4.2);
    // Slots let the switch slide until it clicks; its nuts run in the channels underneath.
    rotate(180 + overrun) for (y = [0, microswitch_screws]) translate([switch_r + 6, -y, -1]) {
        slab([10, 2.3, 10]);
        slab([13, 4.3, 2.8]);
    }
}

module turret() difference() {
    union() {
        translate([0, 0, turret_top - 4]) cylinder(r = 40, h = 4, $fn = 48);
        translate([0, 0, 8]) cylinder(r = 9, h = turret_top - 9);
        translate([-cam_r, 0, base_top + 1.5]) cylinder(d = cam_d, h = turret_top - base_top - 2);
    }
    linear_extrude(50) d_section(nema17_shaft[0] + fit, nema17_flat + fit);
    holes(turret_screws, m3_bite, z = turret_top - 5);
    translate([0, 0, 14]) along_x(m3_clear, 11);
    translate([5.5, 0, 7]) slab([2.7, 5.8, 10.4]);  // the set screw's nut
}

// An N20 lies in the trough, under a cable tie that passes through the tunnel.
module saddle() difference() {
    translate([0, n20.y / 2 - 1, turret_top]) slab([n20.x + 6, n20.y - 4, axle_z + 2 - turret_top]);
    translate([0, 0, axle_z - n20.z / 2 - hair]) slab([n20.x + fit, 100, 20]);
    translate([0, n20.y * 0.6, axle_z - n20.z / 2 - 5]) slab([30, 4, 2]);
}

module at_motors() for (x = [feed_x, nip_x]) translate([x, roller_width / 2 + 0.5, 0]) children();

module mount() difference() {
    union() {
        translate([back_x - wall, -post_y - 5, turret_top + hair])
            cube([beam.x + 6 - back_x + wall, 2 * post_y + 10, plate - hair]);
        for (post = posts) translate([post.x, post.y, turret_top + 1])
            cylinder(d = 9, h = under_floor - turret_top - 1 - hair);
        at_motors() intersection() {
            saddle();
            translate([0, 0, turret_top + 1]) slab([100, 100, 100]);
        }
    }
    holes(turret_screws, m3_clear, h = turret_top + plate + 2);
    holes(posts, m3_bite, z = under_floor - 12);
    holes(fork_screws, m3_clear);
    holes([[back_x + 4, -4], [back_x + 4, 4]], 4);  // a cable tie holds the loom here
    for (y = [-1, 1]) translate([nip_x, y * (post_y + 5), 0]) slab([5, 12, 50]);  // rubber bands
}

module hopper_body() {
    outside = inside + 2 * [wall, wall];
    translate([back_x - wall, -outside.y / 2, under_floor]) {
        cube([outside.x, outside.y, plate + capacity]);
        cube([nip_x + 10 - back_x + wall, outside.y, plate + 16]);
    }
    translate([gate_x, -20, under_floor]) cube([5, 40, plate + 30]);  // for the gate's screws
    for (post = posts) translate([post.x, post.y, under_floor]) slab([10, 10, plate]);
}

module hopper() {
    difference() {
        hopper_body();
        translate([back_x, -inside.y / 2, floor_z]) cube([inside.x, inside.y, 100]);
        translate([gate_x + 5, -inside.y / 2, floor_z]) cube([100, inside.y, 100]);
        translate([gate_x - 1, -inside.y / 2, floor_z]) cube([10, inside.y, 3]);
        translate([back_x - 5, -14, floor_z + 4]) cube([10, 28, 100]);  // for a thumb
        for (x = [feed_x, nip_x]) translate([x, 0, 0]) slab([roller_d - 4, roller_width + 2, 70]);
        translate([sensor_x, 0, 0]) slab([tcrt5000_head.x + fit, tcrt5000_head.y + fit, 70]);
        translate([nip_x, 0, card_z + 2]) slab([m3_clear, 100, 50]);  // the idler's axle floats
        for (y = gate_screws) translate([gate_x - 1, y, gate_screw_z]) along_x(m3_bite, 10);
        holes(posts, m3_clear);
    }
    // A ramp lifts the card's nose to the sill under the gate.
    translate([gate_x, 0, floor_z]) rotate([90, 0, 0]) linear_extrude(40, center = true)
        polygon([[-10, -1], [-10, 0], [0, 1], [9, 1], [9, -1]]);
}

// It slides on the hopper's front until one card passes under it and two do not.
module gate() translate([gate_x + 5 + hair, 0, floor_z + 1 + gate_gap]) difference() {
    translate([0, -18, 0]) cube([plate, 36, 28]);
    for (y = gate_screws) translate([1, y, gate_screw_z - floor_z - 5.5]) slab([10, m3_clear, 8]);
}

// The card flies between its arms; half of the light barrier is glued to the outside of each.
module fork() difference() {
    spine = -inside.y / 2 - 6;
    foot_z = turret_top + plate + hair;
    translate([beam.x - 6, spine, 0]) {
        translate([0, 0, foot_z]) cube([12, 4, card_z + 10 - foot_z]);
        translate([0, 0, foot_z]) cube([12, beam.y + 5 - spine, plate]);
        for (z = [card_z - 9, card_z + 7]) translate([0, 0, z]) cube([12, beam.y + 8 - spine, plate]);
    }
    holes([beam], 4, z = card_z - 10);
    holes(fork_screws, m3_bite, h = foot_z + plate + 2);
}

// Two O-rings are its tyres. It lies on z = 0, and is a push fit on the motor's shaft.
module roller() difference() {
    cylinder(d = o_ring[0] + o_ring[1], h = roller_width);
    for (z = [2.8, roller_width - 2.8]) translate([0, 0, z]) tyre(o_ring[1] + hair);
    translate([0, 0, -1]) linear_extrude(20) d_section(n20_shaft[0] + 0.1, n20_flat + 0.1);
}

module tyre(cord = o_ring[1]) rotate_extrude()
    translate([(o_ring[0] + o_ring[1]) / 2, 0]) circle(d = cord, $fn = 8);

module at_rollers() for (x = [feed_x, nip_x])
    translate([x, roller_width / 2, axle_z]) rotate([90, 0, 0]) children();

module fixed_stock() {
    color("dimgray") translate([0, 0, -hair]) nema17();
    color("crimson") rotate(180 + overrun) translate([switch_r, -microswitch_screws / 2, base_top + hair]) {
        translate([microswitch.x / 2, 0, 0]) slab(microswitch);
        translate([2.6 - microswitch_reach, microswitch_screws / 2, 1.5]) cylinder(d = 4.8, h = 3.4);
        hull() for (end = [[5 - microswitch_reach, microswitch_screws / 2], [0, -8]])
            translate([end.x, end.y, 1.5]) cylinder(d = 0.5, h = 3.4);
    }
}

module drive() {
    color("silver") at_motors() translate([0, 0, axle_z]) n20();
    color("white") at_rollers() render() roller();
    color("#222222") at_rollers() for (z = [2.8, roller_width - 2.8]) translate([0, 0, z]) tyre();
}

module idler() color("silver") translate([nip_x, 0, card_z + bearing_623[0] / 2 + hair]) {
    along_y(bearing_623[0], 2 * bearing_623[1]);
    along_y(3, 2 * post_y + 6);
}

module beam_sensors() color("crimson")
    for (z = [card_z - 9 - beam_sensor.z - hair, card_z + 10 + hair])
        translate([beam.x, beam.y - 4, z]) slab(beam_sensor);

module hopper_sensor() color("crimson") translate([sensor_x, 0, floor_z - 2 - tcrt5000_head.z]) {
    slab(tcrt5000_head);
    translate([tcrt5000_board.x / 2 - 5, 0, -tcrt5000_board.z]) slab(tcrt5000_board);
}

// The whole machine, `angle` degrees clockwise from home, its layers lifted `apart`.
module dealer(angle = 0, apart = 0) {
    fixed_stock();
    color("slategray") render() base();
    rotate(-angle) {
        translate([0, 0, apart]) color("orange") render() turret();
        translate([0, 0, 2 * apart]) {
            color("mediumseagreen") render() mount();
            drive();
            translate([apart / 2, 0, 0]) { color("orchid") render() fork(); beam_sensors(); }
        }
        translate([0, 0, 3.5 * apart]) {
            color("cornflowerblue") render() hopper();
            translate([apart / 3, 0, apart / 2]) color("gold") render() gate();
            translate([0, 0, apart / 2]) idler();
            hopper_sensor();
        }
    }
}

module any_two_overlap() for (one = [0 : $children - 2], other = [one + 1 : $children - 1])
    intersection() { children(one); children(other); }

module clashes() {
    flight = [200, card.y, 0.3];
    any_two_overlap() {
        turret(); mount(); hopper(); gate(); fork(); drive(); idler();
        beam_sensors(); hopper_sensor();
    }
    intersection() {
        translate([gate_x, -card.y / 2, floor_z + 1 + hair]) cube(flight);
        union() { hopper(); gate(); fork(); beam_sensors(); }
    }
    intersection() { base(); fixed_stock(); }
    for (angle = [1 - overrun, 0, 90, 180, travel() - 1]) intersection() {
        union() { base(); rotate(-angle) translate([0, 0, -hair]) nema17(); }
        rotate(-angle) turret();
    }
}

// For the model of the dealer's physics, in tests/rigs/firmware/plant.py.
measures = [
    ["card", card], ["roller_d", roller_d], ["overrun", overrun], ["travel", travel()],
    ["back_x", back_x], ["sensor_x", sensor_x], ["feed_x", feed_x], ["sill_x", gate_x],
    ["gate_x", gate_x + 5], ["nip_x", nip_x], ["beam_x", beam.x],
    ["carried", [
        for (x = [feed_x, nip_x]) each [["roller", [x, 0]], ["motor", [x, (roller_width + n20.y) / 2]]],
        ["idler", [nip_x, 0]], ["gate", [gate_x + 5, 0]], ["fork", [beam.x, -inside.y / 2]],
        ["sensor", beam], ["sensor", beam], ["sensor", [sensor_x, 0]],
    ]],
];

if (part == "view") dealer();
else if (part == "measures") echo(measures);
else if (part == "exploded") dealer(apart = 30);
else if (part == "clashes") clashes();
else if (part == "base") base();
else if (part == "turret") translate([0, 0, turret_top]) rotate([180, 0, 0]) turret();
else if (part == "mount") translate([0, 0, -turret_top - hair]) mount();
else if (part == "hopper") translate([0, 0, -under_floor]) hopper();
else if (part == "gate") translate([0, 0, -gate_x - 5 - hair]) rotate([0, -90, 0]) gate();
else if (part == "fork") translate([0, 0, 6 - beam.x]) rotate([0, -90, 0]) fork();
else if (part == "roller") roller();
else assert(false, str("no such part: ", part));
