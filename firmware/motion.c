#include "motion.h"

#include <stdlib.h>

#include "pins.h"

/* How long each phase may last. No phase that runs a motor is without a limit. */
enum {
    WAKE_MS = 1000,
    LEAVE_MS = 500, /* an eighth of a turn */
    SEEK_MS = 4500, /* a turn and an eighth */
    SPIN_UP_MS = 150,
    FEED_MS = 1000,
    FREE_MS = 130, /* 18 mm of feed: what is left of this card, and too little for the next */
    PASS_MS = 150,
    PULL_MS = 1000,
    RETRACT_MS = 150,
    COAST_MS = 300,
    UNJAM_MS = 400,
    HOLD_MS = 30000
};
enum { TRIES = 2 };

/* In steps a second. From HOMING_SPEED the turret halts in 3 degrees, and its stop is 5 away. */
enum { TOP_SPEED = 1000, HOMING_SPEED = 400, CREEP_SPEED = 60 };
enum { ACCELERATION = 6 }; /* the most that the speed changes in a millisecond */
enum { CREEP_STEPS = 2 };  /* braking ends so far short of the target */

enum { WAKE_SPEED = 20, WAKE_STEPS_MS = 100 };

/* A card that is slow to leave gets one more push from the feed, and an ever harder pull. */
enum { PUSH_MS = 40, MS_PER_PER_CENT = 10 };

static void enter(Motion *m, Phase phase)
{
    m->phase = phase;
    m->phase_ms = 0;
}

static void finish(Motion *m, Result result)
{
    m->result = result;
    enter(m, IDLE);
}

void motion_start(Motion *m, uint8_t sensors, uint16_t tenths, uint8_t strength)
{
    m->result = BUSY;
    m->target = (int16_t)(((uint32_t)tenths * STEPS_PER_TURN + 1800) / 3600);
    m->strength = strength;
    m->is_stopping = false;
    m->tries = 0;
    m->speed = m->thousandths = 0;
    if (strength && !(sensors & (HAS_CARDS | BARRIER_CUT)))
        finish(m, EMPTY);
    else
        enter(m, m->is_homed ? TURNING : WAKING);
}

void motion_stop(Motion *m)
{
    m->is_homed = false;
    m->is_stopping = true;
    if (m->phase >= SPINNING_UP && m->phase <= PULLING)
        enter(m, COASTING);
    else if (m->phase == RETRACTING)
        finish(m, DEALT);
    else if (m->phase == UNJAMMING)
        finish(m, JAM);
    else if (m->phase != IDLE && m->phase != COASTING)
        finish(m, STOPPED);
}

/* Brings the turret's speed nearer to `wanted`, and returns the step that is then due. */
static int8_t steer(Motion *m, int wanted)
{
    int change = wanted - m->speed;
    if (abs(change) > ACCELERATION)
        change = change > 0 ? ACCELERATION : -ACCELERATION;
    m->speed = (int16_t)(m->speed + change);
    int thousandths = m->thousandths + m->speed;
    int8_t step = (int8_t)(thousandths / 1000);
    m->thousandths = (int16_t)(thousandths % 1000);
    m->position = (int16_t)(m->position + step);
    return step;
}

static void begin_try(Motion *m)
{
    m->tries++;
    m->has_seen_card = false;
    enter(m, SPINNING_UP);
}

static int8_t turn(Motion *m)
{
    int gap = m->target - m->position;
    if (gap != 0 || abs(m->speed) > CREEP_SPEED) {
        int32_t room = (int32_t)(abs(gap) - CREEP_STEPS) * 2000 * ACCELERATION;
        int speed = (int32_t)m->speed * m->speed < room ? TOP_SPEED : CREEP_SPEED;
        return steer(m, gap > 0 ? speed : -speed);
    }
    if (m->strength)
        begin_try(m);
    else
        finish(m, AIMED);
    return 0;
}

static int8_t seek_home(Motion *m, uint8_t sensors)
{
    if (sensors & AT_HOME) {
        m->position = 0;
        m->is_homed = true;
        enter(m, TURNING);
        return turn(m);
    }
    if (m->phase_ms < SEEK_MS)
        return steer(m, -HOMING_SPEED);
    finish(m, NO_HOME);
    return 0;
}

/* Home is always met from the same side, which also proves that the switch is not stuck shut. */
static int8_t leave_home(Motion *m, uint8_t sensors)
{
    if (!(sensors & AT_HOME)) {
        enter(m, SEEKING_HOME);
        return seek_home(m, sensors);
    }
    if (m->phase_ms < LEAVE_MS)
        return steer(m, HOMING_SPEED);
    finish(m, NO_HOME);
    return 0;
}

/* Switched on, the rotor jumps to the nearest pole and swings about it. Two slow steps tip it over
 * if it is balanced between two poles; then it is left to settle. */
static int8_t wake(Motion *m, uint8_t sensors)
{
    if (m->phase_ms < WAKE_MS)
        return steer(m, m->phase_ms < WAKE_STEPS_MS ? WAKE_SPEED : 0);
    enter(m, LEAVING_HOME);
    return leave_home(m, sensors);
}

static void await_card(Motion *m, uint8_t sensors, Phase if_seen, uint16_t limit_ms, Phase if_late)
{
    if (sensors & BARRIER_CUT) {
        m->has_seen_card = true;
        enter(m, if_seen);
    } else if (m->phase_ms >= limit_ms) {
        enter(m, if_late);
    }
}

static void await_leaving(Motion *m, uint8_t sensors, uint16_t limit_ms, Phase if_late)
{
    if (!(sensors & BARRIER_CUT))
        enter(m, RETRACTING);
    else if (m->phase_ms >= limit_ms)
        enter(m, if_late);
}

/* The flywheel runs on after its power is cut, so a card may still leave: keep watching. */
static void coast(Motion *m, uint8_t sensors)
{
    bool is_cut = sensors & BARRIER_CUT;
    m->has_seen_card |= is_cut;
    if (m->has_seen_card && !is_cut)
        finish(m, DEALT);
    else if (m->phase_ms < COAST_MS)
        return;
    else if (m->is_stopping)
        finish(m, is_cut ? JAM : STOPPED);
    else if (!is_cut && !(sensors & HAS_CARDS))
        finish(m, EMPTY);
    else
        enter(m, UNJAMMING);
}

/* Returns the turret's step. */
static int8_t advance(Motion *m, uint8_t sensors)
{
    switch (m->phase) {
    case IDLE:
        if (m->phase_ms >= HOLD_MS)
            m->is_homed = false; /* let the stepper cool; unpowered, it may be pushed round */
        break;
    case WAKING:
        return wake(m, sensors);
    case LEAVING_HOME:
        return leave_home(m, sensors);
    case SEEKING_HOME:
        return seek_home(m, sensors);
    case TURNING:
        return turn(m);
    case SPINNING_UP: /* a card that is in the mouth already may be free: feed no other after it */
        await_card(m, sensors, PASSING, SPIN_UP_MS, FEEDING);
        break;
    case FEEDING:
        await_card(m, sensors, FREEING, FEED_MS, COASTING);
        break;
    case FREEING:
        await_leaving(m, sensors, FREE_MS, PASSING);
        break;
    case PASSING:
        await_leaving(m, sensors, PASS_MS, PULLING);
        break;
    case PULLING:
        await_leaving(m, sensors, PULL_MS, COASTING);
        break;
    case RETRACTING:
        if (m->phase_ms >= RETRACT_MS)
            finish(m, DEALT);
        break;
    case COASTING:
        coast(m, sensors);
        break;
    case UNJAMMING:
        if (m->phase_ms >= UNJAM_MS && m->tries < TRIES)
            begin_try(m);
        else if (m->phase_ms >= UNJAM_MS)
            finish(m, JAM);
        break;
    }
    return 0;
}

/* The feed rests once the card is free of it, and then backs off, so that no second follows. */
static const struct {
    int8_t feed, flywheel;
} ROLLERS[] = {
    [SPINNING_UP] = {0, 1}, [FEEDING] = {1, 1},     [FREEING] = {1, 1},     [PASSING] = {0, 1},
    [PULLING] = {0, 1},     [RETRACTING] = {-1, 0}, [UNJAMMING] = {-1, -1},
};

/* A heavy pack pinches the card's tail harder than a weak throw pulls. */
static int flywheel_strength(const Motion *m)
{
    int strength = m->phase == UNJAMMING ? STRENGTH_MAX : m->strength;
    if (m->phase == PULLING)
        strength += m->phase_ms / MS_PER_PER_CENT;
    return strength < STRENGTH_MAX ? strength : STRENGTH_MAX;
}

Motors motion_tick(Motion *m, uint8_t sensors)
{
    if (m->phase_ms < UINT16_MAX)
        m->phase_ms++;
    int8_t step = advance(m, sensors);
    return (Motors){
        .is_turret_on = m->is_homed || (m->phase >= WAKING && m->phase <= SEEKING_HOME),
        .step = step,
        .feed = m->phase == PULLING && m->phase_ms < PUSH_MS ? 1 : ROLLERS[m->phase].feed,
        .flywheel = (int8_t)(ROLLERS[m->phase].flywheel * flywheel_strength(m)),
    };
}
