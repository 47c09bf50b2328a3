/* The dealer's equations of motion, in SI units. plant.py gives every figure, and says why. */
#include <math.h>
#include <stdlib.h>

#include "motion.h"
#include "pins.h"
#include "seen.h"

#define DT 1e-4
enum { SUBSTEPS = 10, SWEEPS = 12, TEETH = 50, RUBS = 9 };

typedef struct { double FIGURES; } Figures;
typedef struct { double STATE; } State;
typedef struct { double speed, mass; } Body;

/* Dry friction between two bodies. */
typedef struct {
    Body *one, *other;
    double force;
} Rub;

typedef struct {
    State is; /* first, so that plant.py can read and set it */
    Figures f;
    double field, spin; /* where the coils pull the turret to, and how fast it turns */
    double pole;        /* how many of the rotor's teeth it lies behind that */
    int is_held;        /* it has fallen into step since the coils were switched on */
    Body frame, feed, flywheel, card, next;
    double impulses[RUBS];
} Plant;

Plant *plant_new(const Figures *f)
{
    Plant *p = calloc(1, sizeof *p);
    p->f = *f;
    p->frame.mass = INFINITY;
    p->feed.mass = f->feed_mass;
    p->flywheel.mass = f->flywheel_mass;
    p->card.mass = p->next.mass = f->card_mass;
    return p;
}

static double within(double value, double limit)
{
    return value > limit ? limit : value < -limit ? -limit : value;
}

static void turn_turret(Plant *p, int is_on)
{
    const Figures *f = &p->f;
    State *is = &p->is;
    double inertia = f->turret_inertia + is->cards * f->card_inertia;
    double lag = TEETH * (p->field - is->angle), pole = round(lag / (2 * M_PI));
    double torque = is_on * f->stepper_torque * sin(lag) -
                    f->detent_torque * sin(4 * TEETH * is->angle) - f->turret_damping * p->spin;
    p->spin += torque / inertia * DT;
    p->spin -= within(p->spin, f->turret_friction / inertia * DT);
    is->angle += p->spin * DT;
    if (is->angle < f->first_stop || is->angle > f->last_stop) {
        is->angle = fmax(f->first_stop, fmin(f->last_stop, is->angle));
        is->knocks += is_on;
        p->spin = 0;
    }
    if (is_on && p->is_held)
        is->lost_steps += fabs(pole - p->pole) * STEPS_PER_TURN / TEETH;
    p->pole = pole;
    p->is_held = is_on && (p->is_held || cos(lag) > 0);
}

/* A DC motor's pull falls in a straight line with its speed. With open leads it has none. */
static void power(Body *roller, double duty, int is_connected, double pull, double top_speed)
{
    roller->speed += is_connected * pull * (duty - roller->speed / top_speed) / roller->mass * DT;
}

/* Each contact takes the impulse that stops its sliding, or as much of it as friction allows. */
static void apply_friction(const Rub rubs[RUBS], double impulses[RUBS])
{
    for (int sweep = 0; sweep <= SWEEPS; sweep++) {
        for (int i = 0; i < RUBS; i++) {
            Body *one = rubs[i].one, *other = rubs[i].other;
            if (rubs[i].force == 0) {
                impulses[i] = 0;
                continue;
            }
            /* The first sweep starts from the last answer, so that few more are needed. */
            double given = sweep ? impulses[i] : 0;
            double more = (other->speed - one->speed) / (1 / one->mass + 1 / other->mass);
            impulses[i] = within(impulses[i] + (sweep ? more : 0), rubs[i].force * DT);
            one->speed += (impulses[i] - given) / one->mass;
            other->speed -= (impulses[i] - given) / other->mass;
        }
    }
}

static double weight(const Figures *f, double cards) { return fmax(0, cards) * f->card_mass * 9.81; }

static int covers(const Figures *f, double nose, double x)
{
    return nose - f->card_length < x && x < nose;
}

/* What holds back the lowest of so many cards: the pack on its back, and the floor under its tail. */
static double pack_drag(const Figures *f, double cards)
{
    return f->card_friction * (weight(f, cards - 1) + (1 - f->feed_share) * weight(f, cards));
}

static void rub_cards(Plant *p)
{
    const Figures *f = &p->f;
    double cards = p->is.cards, nose = p->is.nose;
    int is_fed = cards > 0 && covers(f, nose, f->feed_x), is_next_fed = cards > 1 && !is_fed;
    int is_on_sill = !is_fed && covers(f, nose, f->sill_x);
    int is_nipped = cards > 0 && covers(f, nose, f->nip_x);
    int is_next_nipped = cards > 1 && covers(f, p->is.next_nose, f->nip_x);
    double feed_grip = f->rubber_friction * f->feed_share;
    double nip_grip = f->rubber_friction * f->idler_force;
    double sill_drag = 2 * f->card_friction * f->sill_share * weight(f, cards - 1);
    const Rub rubs[RUBS] = {
        {&p->feed, &p->frame, f->feed_friction},
        {&p->flywheel, &p->frame, f->flywheel_friction},
        {&p->card, &p->feed, is_fed * feed_grip * weight(f, cards)},
        {&p->card, &p->flywheel, is_nipped * nip_grip},
        {&p->card, &p->frame, is_fed * pack_drag(f, cards)},
        {&p->card, &p->frame, is_on_sill * sill_drag},
        {&p->next, &p->feed, is_next_fed * feed_grip * weight(f, cards - 1)},
        {&p->next, &p->flywheel, is_next_nipped * nip_grip},
        {&p->next, &p->frame, pack_drag(f, cards - 1)},
    };
    apply_friction(rubs, p->impulses);
}

static void slide(const Figures *f, Body *card, double *nose)
{
    *nose += card->speed * DT;
    if (*nose < f->back_x + f->card_length) {
        *nose = f->back_x + f->card_length;
        card->speed = 0;
    }
}

static void move_cards(Plant *p, const Seen *pins)
{
    const Figures *f = &p->f;
    State *is = &p->is;
    power(&p->feed, pins->feed, pins->feed || pins->is_feed_braked, f->feed_pull, f->feed_speed);
    power(&p->flywheel, pins->flywheel / 100.0, pins->flywheel != 0, f->flywheel_pull,
          f->flywheel_speed);
    rub_cards(p);
    slide(f, &p->card, &is->nose);
    slide(f, &p->next, &is->next_nose);
    is->next_reach = fmax(is->next_reach, is->next_nose);
    if (is->nose - f->card_length > f->beam_x) {
        is->thrown++;
        is->thrown_angle = is->angle;
        is->thrown_speed = p->card.speed;
        is->cards--;
        is->nose = is->next_nose;
        is->next_nose = f->gate_x;
        p->card.speed = p->next.speed;
        p->next.speed = 0;
    }
}

/* Lets one millisecond pass, and returns what the sensors then see. */
int plant_tick(Plant *p, const Seen *pins)
{
    const Figures *f = &p->f;
    const State *is = &p->is;
    p->field += pins->step * 2 * M_PI / STEPS_PER_TURN;
    for (int i = 0; i < SUBSTEPS; i++) {
        turn_turret(p, pins->is_turret_on);
        move_cards(p, pins);
    }
    int is_cut = covers(f, is->nose, f->beam_x) || covers(f, is->next_nose, f->beam_x);
    int has_cards = is->cards > 1 || (is->cards > 0 && covers(f, is->nose, f->sensor_x));
    return (is->angle <= 0) * AT_HOME | is_cut * BARRIER_CUT | has_cards * HAS_CARDS;
}
