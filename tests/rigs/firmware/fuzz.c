/* Feeds the firmware's logic seeded junk, spoilt frames, sound frames and wild sensors.
 * Usage: fuzz SEED ROUNDS. It prints how many frames were answered and how many moves taken. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "dealer.h"

static Dealer dealer;
static unsigned long answers, moves;

static unsigned below(unsigned limit) { return (unsigned)random() % limit; }

static void check_sent(const uint8_t *frame, uint8_t size)
{
    Parser parser;
    uint8_t body_size = 0;
    parser_clear(&parser);
    assert(size <= FRAME_MAX);
    while (size--)
        body_size = parser_take(&parser, *frame++);
    assert(body_size > 0);
    answers += parser.bytes[0] == 'S';
}

static uint8_t any_byte(void)
{
    static const uint8_t telling[] = {0x7E, 0x7D, 0x5E, 0x5D, 'M', 'P', 0x00, 0xFF};
    return below(2) ? telling[below(sizeof telling)] : (uint8_t)below(256);
}

static void receive(uint8_t byte)
{
    uint16_t before = dealer.number;
    dealer_receive(&dealer, byte);
    assert((uint16_t)(dealer.number - before) <= 1);
    moves += dealer.number != before;
}

static void send_frame(void)
{
    uint8_t body[BODY_MAX], frame[FRAME_MAX], size = (uint8_t)(1 + below(BODY_MAX));
    for (int i = 0; i < BODY_MAX; i++)
        body[i] = any_byte();
    if (below(2)) { /* the next move, with any angle and strength, possible or not */
        uint16_t number = (uint16_t)(dealer.number + 1);
        body[0] = 'M';
        body[1] = (uint8_t)(dealer.boot >> 8);
        body[2] = (uint8_t)dealer.boot;
        body[3] = (uint8_t)(number >> 8);
        body[4] = (uint8_t)number;
        body[5] = (uint8_t)below(16);
        size = 8;
    }
    size = frame_build(frame, body, size);
    if (below(4) == 0)
        frame[below(size)] = any_byte();
    for (int i = 0; i < size; i++)
        receive(frame[i]);
}

static void let_time_pass(void)
{
    uint8_t sensors = (uint8_t)below(8);
    for (unsigned ms = below(100) ? below(40) : 1500; ms > 0; ms--) {
        Motors motors = dealer_tick(&dealer, below(20) ? sensors : (uint8_t)below(8));
        bool is_moving = motors.step || motors.feed || motors.flywheel;
        assert(!is_moving || dealer.motion.result == BUSY);
        assert(!(is_moving || motors.is_turret_on) || dealer.quiet_ms < 1000);
        assert(!motors.step || (motors.is_turret_on && !motors.feed && !motors.flywheel));
    }
}

int main(int count, char **arguments)
{
    assert(count == 3);
    srandom((unsigned)atoi(arguments[1]));
    dealer_boot(&dealer, 0x7E7D, 0, check_sent);
    dealer.number = 0xFFF0; /* so that it wraps */
    for (long round = atol(arguments[2]); round > 0; round--) {
        for (unsigned junk = below(3) ? 0 : below(300); junk > 0; junk--)
            receive(below(2) ? any_byte() : (uint8_t)below(0x7D));
        send_frame();
        let_time_pass();
    }
    printf("%lu %lu\n", answers, moves);
    return 0;
}
