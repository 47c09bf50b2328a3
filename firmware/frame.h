/* Frames on the serial line, as PROTOCOL.md sets out. */
#ifndef FRAME_H
#define FRAME_H

#include <stdbool.h>
#include <stdint.h>

#define BODY_MAX 14
#define CRC_SIZE 2
#define FRAME_MAX (2 + 2 * (BODY_MAX + CRC_SIZE)) /* two flags, and every byte escaped */

typedef struct {
    uint8_t bytes[BODY_MAX + CRC_SIZE];
    uint8_t size;
    bool is_escaped;
    bool is_too_long;
} Parser;

void parser_clear(Parser *parser);

/* If `byte` ends a sound frame, returns the size of its body, which is in `bytes`. Otherwise 0. */
uint8_t parser_take(Parser *parser, uint8_t byte);

/* Frames at most BODY_MAX bytes, and returns the size of the frame. */
uint8_t frame_build(uint8_t frame[FRAME_MAX], const uint8_t *body, uint8_t size);

#endif
