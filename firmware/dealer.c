#include "dealer.h"

enum { POLL = 'P', MOVE = 'M', GREETING = 'G', STATUS = 'S' };
enum { POLL_SIZE = 1, MOVE_SIZE = 8 };
enum { QUIET_MS = 1000, GREETING_MS = 250, GAP_MS = 50 };

#define WORD(value) (uint8_t)((value) >> 8), (uint8_t)(value)

static uint16_t word_at(const uint8_t *bytes)
{
    return (uint16_t)((uint16_t)bytes[0] << 8 | bytes[1]);
}

static void tell(const Dealer *d, const uint8_t *body, uint8_t size)
{
    uint8_t frame[FRAME_MAX];
    d->send(frame, frame_build(frame, body, size));
}

void dealer_boot(Dealer *d, uint16_t boot, uint8_t sensors, Send *send)
{
    *d = (Dealer){
        .send = send,
        .boot = boot,
        .quiet_ms = QUIET_MS,
        .samples = {sensors, sensors},
        .sensors = sensors,
    };
}

/* Only the very next number, meant for this boot, moves anything: so a retry never deals twice. */
static void consider_move(Dealer *d, const uint8_t *body)
{
    uint16_t boot = word_at(body + 1), number = word_at(body + 3), tenths = word_at(body + 5);
    uint8_t strength = body[7];
    bool is_possible = tenths <= TENTHS_MAX && strength <= STRENGTH_MAX;
    bool is_next = boot == d->boot && number == (uint16_t)(d->number + 1);
    if (is_next && is_possible && d->motion.result != BUSY) {
        d->number = number;
        motion_start(&d->motion, d->sensors, tenths, strength);
    }
}

void dealer_receive(Dealer *d, uint8_t byte)
{
    d->gap_ms = 0;
    uint8_t size = parser_take(&d->parser, byte);
    const uint8_t *body = d->parser.bytes;
    if (size == MOVE_SIZE && body[0] == MOVE)
        consider_move(d, body);
    else if (size != POLL_SIZE || body[0] != POLL)
        return;
    d->quiet_ms = 0;
    d->greeting_ms = 0;
    uint8_t status[] = {
        STATUS, WORD(d->boot), WORD(d->number), (uint8_t)d->motion.result, d->sensors,
    };
    tell(d, status, sizeof status);
}

/* A sensor changes once three samples in a row agree. */
static void debounce(Dealer *d, uint8_t sample)
{
    uint8_t all = sample & d->samples[0] & d->samples[1];
    uint8_t any = sample | d->samples[0] | d->samples[1];
    d->sensors = (uint8_t)((d->sensors | all) & any);
    d->samples[1] = d->samples[0];
    d->samples[0] = sample;
}

static void greet_when_due(Dealer *d)
{
    if (d->greeting_ms == 0) {
        uint8_t greeting[] = {GREETING, PROTOCOL_VERSION, WORD(d->boot), REVISION};
        tell(d, greeting, sizeof greeting);
        d->greeting_ms = GREETING_MS;
    }
    d->greeting_ms--;
}

Motors dealer_tick(Dealer *d, uint8_t sensors)
{
    debounce(d, sensors);
    /* An order that lost only its last flag must not be completed by a frame long afterwards. */
    if (d->gap_ms < GAP_MS && ++d->gap_ms == GAP_MS)
        parser_clear(&d->parser);
    if (d->quiet_ms == QUIET_MS)
        greet_when_due(d);
    else if (++d->quiet_ms == QUIET_MS)
        motion_stop(&d->motion);
    return motion_tick(&d->motion, d->sensors);
}
