// Where everything lies on the table, in millimetres from the middle of the picture, seen from
// above with y up. The top, the plan and the tests all take their measures from here.
include <../stock.scad>
use <../dealer/dealer.scad>
use <../shield/shield.scad>

inches = 24;                // the picture's true diagonal, from 21 to 27, at 16:9
bezel = [15, 15, 15, 15];   // from the picture to the monitor's edge: left, right, bottom, top
monitor_thickness = 45;     // where it rests on the cradle
play = 1;                   // between the monitor and the wood, on each side
rim = 250;                  // from the picture to the table's edge
corner = 30;
thickness = 18;
timber = [20, 70];          // the frame and the cradle: thickness and height
frame_inset = 10;           // from the table's edge
batten_x = 150;             // from the middle to the centre of each batten of the cradle
foam = 3;                   // the tape between the cradle and the monitor
bracket_leaf = 40;

pixels = [1920, 1080];
// Seat, the middle of its edge in pixels, its turn anticlockwise in degrees, and the side of the
// button on which its real cards lie (1 is the player's right).
seats = [
    [1, [660, 0], 0, -1],
    [2, [0, 540], 270, 1],
    [3, [660, 1080], 180, 1],
    [4, [1260, 1080], 180, -1],
    [5, [1920, 540], 90, -1],
    [6, [1260, 0], 0, 1],
];

assert(inches >= 21 && inches <= 27, "inches must be from 21 to 27");
assert(max(bezel) <= 30, "a bezel wider than 30 mm reaches the real cards");

pitch = inches * 25.4 / norm(pixels);
picture = pixels * pitch;
top = picture + 2 * [rim, rim];
frame = top - 2 * [frame_inset, frame_inset];
cradle_depth = monitor_thickness + foam;
cut_out = [
    -picture / 2 - [bezel[0] + play, bezel[2] + play],
    picture / 2 + [bezel[1] + play, bezel[3] + play],
];

function turned(point, angle) =
    [point.x * cos(angle) - point.y * sin(angle), point.x * sin(angle) + point.y * cos(angle)];

// The point `aside` towards a seat's cards and `out` from the picture.
function beside(seat, aside, out) =
    (seat[1] - pixels / 2) * pitch + turned([aside * seat[3], -out], seat[2]);

// Buttons and shields keep to the outer edge, and so leave the inner rim free for throws.
mat = [140, 190];           // four cards, two by two
function button_at(seat) = beside(seat, 0, rim - 50);
function mat_at(seat) = beside(seat, 114, 130);
function landing_at(seat) = beside(seat, 120, 100);
function shield_at(seat) =
    beside(seat, 196 + shield_size(inches).x / 2, rim - 10 - shield_size(inches).y / 2);

pile_at = [0, -picture.y / 2 - 96];
stock_at = pile_at - [0, card.x + 6];

dealer_at = picture / 2 + [140, 40];
home = -70;                 // where the mouth points at 0 degrees, anticlockwise from +x
cable_at = dealer_at + turned([sweep() + 12, 0], 65);
cable_hole = 18;
motor_hole = 64;
pilot_hole = 2.5;

function dealer_screws_at() = [for (screw = base_screws()) dealer_at + turned(screw, home)];

// Degrees clockwise from home, as in the settings.
function angle_of(seat) = let (throw = landing_at(seat) - dealer_at)
    (home - atan2(throw.y, throw.x) + 720) % 360;

// The top, flat.
module cut() difference() {
    offset(corner) square(top - 2 * [corner, corner], center = true);
    translate(cut_out[0]) square(cut_out[1] - cut_out[0]);
    for (seat = seats) translate(button_at(seat)) circle(d = button_hole);
    translate(dealer_at) circle(d = motor_hole);
    translate(cable_at) circle(d = cable_hole);
    for (screw = dealer_screws_at()) translate(screw) circle(d = pilot_hole, $fn = 12);
}

module monitor() {
    color("#222222") translate([cut_out[0].x + play, cut_out[0].y + play, -monitor_thickness])
        cube([each cut_out[1] - cut_out[0] - 2 * [play, play], monitor_thickness]);
    color("#1b6b4f") slab([picture.x, picture.y, 0.5]);
}
