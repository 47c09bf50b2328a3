/* One move at a time: find home, turn, throw a card. Sensors in, motors out, once a millisecond. */
#ifndef MOTION_H
#define MOTION_H

#include <stdbool.h>
#include <stdint.h>

#define TENTHS_MAX 3450 /* any further, and the turret would meet the home switch from behind */
#define STRENGTH_MAX 100

/* The bits of the sensors, and the results, are those of PROTOCOL.md. */
enum { AT_HOME = 1, BARRIER_CUT = 2, HAS_CARDS = 4 };
typedef enum { NONE, BUSY, DEALT, AIMED, EMPTY, JAM, NO_HOME, STOPPED } Result;

/* In the order of a move. */
typedef enum {
    IDLE,
    WAKING,
    LEAVING_HOME,
    SEEKING_HOME,
    TURNING,
    SPINNING_UP,
    FEEDING,
    FREEING,
    PASSING,
    PULLING,
    RETRACTING,
    COASTING,
    UNJAMMING
} Phase;

/* 1 is clockwise or outward, -1 the reverse, 0 at rest. */
typedef struct {
    bool is_turret_on;
    int8_t step;
    int8_t feed;
    int8_t flywheel; /* times its strength, in per cent */
} Motors;

/* All zeros is a machine at rest that has not found home. */
typedef struct {
    Phase phase;
    uint16_t phase_ms;
    Result result;
    bool is_homed;
    bool has_seen_card;
    bool is_stopping;
    uint8_t tries;
    uint8_t strength;
    int16_t position; /* in steps, once homed */
    int16_t target;
    int16_t speed;       /* in steps a second */
    int16_t thousandths; /* of a step, travelled since the last */
} Motion;

/* Only while the result is not BUSY. With a strength of 0 it only aims. */
void motion_start(Motion *motion, uint8_t sensors, uint16_t tenths, uint8_t strength);

/* Every motor is off from the next tick on. A move under way still ends with a true result. */
void motion_stop(Motion *motion);

Motors motion_tick(Motion *motion, uint8_t sensors);

#endif
