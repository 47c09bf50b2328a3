/* The dealer's side of PROTOCOL.md. It knows no chip: bytes and sensors in, bytes and motors out. */
#ifndef DEALER_H
#define DEALER_H

#include "frame.h"
#include "motion.h"

#ifndef PROTOCOL_VERSION
#define PROTOCOL_VERSION 1
#endif

/* Raised when the dealer works better and the messages stay as they are. */
#define REVISION 2

/* Queues a whole frame for the host, or drops it. It must not wait. */
typedef void Send(const uint8_t *frame, uint8_t size);

typedef struct {
    Send *send;
    Parser parser;
    Motion motion;
    uint16_t boot;
    uint16_t number; /* of the last order taken */
    uint16_t quiet_ms;
    uint16_t greeting_ms;
    uint8_t gap_ms;
    uint8_t samples[2];
    uint8_t sensors;
} Dealer;

void dealer_boot(Dealer *dealer, uint16_t boot, uint8_t sensors, Send *send);
void dealer_receive(Dealer *dealer, uint8_t byte);

/* Once a millisecond. */
Motors dealer_tick(Dealer *dealer, uint8_t sensors);

#endif
