// The bought parts, in millimetres. These are usual sizes: measure yours before you cut or print.

card = [88.9, 63.5];        // poker size; bridge cards are 57 wide
button_hole = 28;           // a "30 mm" lit arcade button
button_bezel = 34;
button_height = 12;
button_depth = 65;          // from the panel's face to the ends of its switch's tabs
seat_colours = ["#ff6b6b", "#ffd166", "#6ee7a0", "#6cb6ff", "#ffffff", "#d2a0ff"];
encoder = [85, 35, 12];     // a USB arcade encoder's board

nema17_side = 42.3;
nema17_length = 40;
nema17_screws = 31;         // M3, in a square
nema17_boss = 22;
nema17_shaft = [5, 24];     // diameter, and length from the motor's face
nema17_flat = 4.5;          // across the shaft at its flat

n20 = [12, 26, 10];         // motor and gearbox: width, length, height
n20_shaft = [3, 10];
n20_flat = 2.5;

o_ring = [20, 3];           // inner diameter, and cord
bearing_623 = [10, 4];      // outer diameter, and width; the bore is 3
microswitch = [10, 20, 6.4]; // KW11 with a roller lever, lying flat
microswitch_screws = 9.5;   // M2
microswitch_reach = 9;      // from the body to the far side of the roller, pressed
beam_sensor = [10, 20, 8];  // each half of a 3 mm break-beam pair
tcrt5000_head = [6, 10.4, 7];
tcrt5000_board = [32, 14, 1.6];

// A box centred in x and y, standing on z = 0.
module slab(size) translate([-size.x / 2, -size.y / 2, 0]) cube(size);

// The panel's face is on z = 0.
module button(colour) {
    color(colour) cylinder(d = button_bezel, h = button_height);
    color("#444444") translate([0, 0, -button_depth]) {
        translate([0, 0, 25]) cylinder(d = button_hole - 1, h = button_depth - 25);
        slab([28, 10, 26]);
    }
}

// A shaft's section, with its flat towards +x.
module d_section(diameter, flat) intersection() {
    circle(d = diameter);
    translate([flat - diameter, 0]) square(diameter, center = true);
}

// Its face is on z = 0 and its shaft points up.
module nema17() {
    translate([0, 0, -nema17_length]) intersection() {
        slab([nema17_side, nema17_side, nema17_length]);
        cylinder(d = 54, h = nema17_length);
    }
    cylinder(d = nema17_boss, h = 2);
    linear_extrude(nema17_shaft[1]) d_section(nema17_shaft[0], nema17_flat);
}

// Its face is on y = 0 and its shaft points to -y.
module n20() {
    translate([-n20.x / 2, 0, -n20.z / 2]) cube(n20);
    rotate([90, 0, 0]) linear_extrude(n20_shaft[1]) d_section(n20_shaft[0], n20_flat);
}
