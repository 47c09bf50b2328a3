#include "motion.h"

#include "pins.h"

/* How long each phase may last. No phase that runs a motor is without a limit. */
enum {
    LEAVE_MS = 2 * (STEPS_PER_TURN / 8),
    SEEK_MS = 2 * (STEPS_PER_TURN + STEPS_PER_TURN / 8),
    SPIN_UP_MS = 150,
    FEED_MS = 1000,
    PASS_MS = 500,
    RETRACT_MS = 150,
    COAST_MS = 300,
    UNJAM_MS = 400,
    HOLD_MS = 30000
};
enum { TRIES = 2, RAMP = 40 };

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
    if (strength && !(sensors & (HAS_CARDS | BARRIER_CUT)))
        finish(m, EMPTY);
    else
        enter(m, m->is_homed ? TURNING : LEAVING_HOME);
}

void motion_stop(Motion *m)
{
    m->is_homed = false;
    m->is_stopping = true;
    if (m->phase == SPINNING_UP || m->phase == FEEDING || m->phase == PASSING)
        enter(m, COASTING);
    else if (m->phase == RETRACTING)
        finish(m, DEALT);
    else if (m->phase == UNJAMMING)
        finish(m, JAM);
    else if (m->phase != IDLE && m->phase != COASTING)
        finish(m, STOPPED);
}

/* A step every tick, but every other tick near either end of a move. */
static int8_t step_towards(Motion *m, int8_t direction, int steps_left)
{
    bool is_slow = m->phase_ms < 2 * RAMP || steps_left < RAMP;
    if (is_slow && m->phase_ms % 2)
        return 0;
    m->position = (int16_t)(m->position + direction);
    return direction;
}

static void lose_home(Motion *m)
{
    m->position = 0;
    finish(m, NO_HOME);
}

/* Home is always met from the same side, which also proves that the switch is not stuck shut. */
static int8_t leave_home(Motion *m, uint8_t sensors)
{
    if (!(sensors & AT_HOME))
        enter(m, SEEKING_HOME);
    else if (m->phase_ms >= LEAVE_MS)
        lose_home(m);
    else
        return step_towards(m, 1, 0);
    return 0;
}

static int8_t seek_home(Motion *m, uint8_t sensors)
{
    if (sensors & AT_HOME) {
        m->position = 0;
        m->is_homed = true;
        enter(m, TURNING);
    } else if (m->phase_ms >= SEEK_MS) {
        lose_home(m);
    } else {
        return step_towards(m, -1, m->position);
    }
    return 0;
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
    if (gap != 0)
        return gap > 0 ? step_towards(m, 1, gap) : step_towards(m, -1, -gap);
    if (m->strength)
        begin_try(m);
    else
        finish(m, AIMED);
    return 0;
}

static void await_card(Motion *m, uint8_t sensors, uint16_t limit_ms, Phase next)
{
    if (sensors & BARRIER_CUT) {
        m->has_seen_card = true;
        enter(m, PASSING);
    } else if (m->phase_ms >= limit_ms) {
        enter(m, next);
    }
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
    case LEAVING_HOME:
        return leave_home(m, sensors);
    case SEEKING_HOME:
        return seek_home(m, sensors);
    case TURNING:
        return turn(m);
    case SPINNING_UP:
        await_card(m, sensors, SPIN_UP_MS, FEEDING);
        break;
    case FEEDING:
        await_card(m, sensors, FEED_MS, COASTING);
        break;
    case PASSING:
        if (!(sensors & BARRIER_CUT))
            enter(m, RETRACTING);
        else if (m->phase_ms >= PASS_MS)
            enter(m, COASTING);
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

/* The feed rests once the flywheel has the card, and then backs off, so that no second follows. */
static const struct {
    int8_t feed, flywheel;
} ROLLERS[] = {
    [SPINNING_UP] = {0, 1}, [FEEDING] = {1, 1},     [PASSING] = {0, 1},
    [RETRACTING] = {-1, 0}, [UNJAMMING] = {-1, -1},
};

Motors motion_tick(Motion *m, uint8_t sensors)
{
    if (m->phase_ms < UINT16_MAX)
        m->phase_ms++;
    int8_t step = advance(m, sensors);
    uint8_t strength = m->phase == UNJAMMING ? STRENGTH_MAX : m->strength;
    return (Motors){
        .is_turret_on = m->is_homed || m->phase == LEAVING_HOME || m->phase == SEEKING_HOME,
        .step = step,
        .feed = ROLLERS[m->phase].feed,
        .flywheel = (int8_t)(ROLLERS[m->phase].flywheel * strength),
    };
}
