#include "frame.h"

enum { FLAG = 0x7E, ESCAPE = 0x7D, FLIP = 0x20 };

static uint16_t crc16(const uint8_t *bytes, uint8_t size)
{
    uint16_t crc = 0xFFFF;
    while (size--) {
        crc ^= (uint16_t)((uint16_t)*bytes++ << 8);
        for (uint8_t bit = 0; bit < 8; bit++)
            crc = (uint16_t)(crc & 0x8000 ? (crc << 1) ^ 0x1021 : crc << 1);
    }
    return crc;
}

void parser_clear(Parser *parser)
{
    parser->size = 0;
    parser->is_escaped = false;
    parser->is_too_long = false;
}

static bool is_sound(const Parser *parser)
{
    /* The CRC of a body followed by its own CRC is zero. */
    return !parser->is_escaped && !parser->is_too_long && parser->size > CRC_SIZE &&
           crc16(parser->bytes, parser->size) == 0;
}

uint8_t parser_take(Parser *parser, uint8_t byte)
{
    if (byte == FLAG) {
        uint8_t size = is_sound(parser) ? (uint8_t)(parser->size - CRC_SIZE) : 0;
        parser_clear(parser);
        return size;
    }
    if (byte == ESCAPE && !parser->is_escaped) {
        parser->is_escaped = true;
        return 0;
    }
    if (parser->size == sizeof parser->bytes)
        parser->is_too_long = true;
    else
        parser->bytes[parser->size++] = parser->is_escaped ? (uint8_t)(byte ^ FLIP) : byte;
    parser->is_escaped = false;
    return 0;
}

static uint8_t *put_escaped(uint8_t *end, uint8_t byte)
{
    if (byte == FLAG || byte == ESCAPE) {
        *end++ = ESCAPE;
        byte ^= FLIP;
    }
    *end++ = byte;
    return end;
}

uint8_t frame_build(uint8_t frame[FRAME_MAX], const uint8_t *body, uint8_t size)
{
    uint16_t crc = crc16(body, size);
    uint8_t *end = frame;
    *end++ = FLAG;
    while (size--)
        end = put_escaped(end, *body++);
    end = put_escaped(end, (uint8_t)(crc >> 8));
    end = put_escaped(end, (uint8_t)crc);
    *end++ = FLAG;
    return (uint8_t)(end - frame);
}
