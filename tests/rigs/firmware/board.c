/* An ATmega328P in simavr, wired as firmware/pins.h says, and stepped by board.py. */
#include <stdlib.h>
#include <string.h>

#include <avr_extint.h>
#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_hex.h>

#include "pins.h"
#include "seen.h"

enum { D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11, D12, D13, A0 = 16, A1, A2, A3, A4, A5 };
enum { TIMSK0 = 0x6E, TCCR1A = 0x80, TCCR1B = 0x81, OCR1BL = 0x8A, COM1B1 = 0x20 };
enum { UCSR0A = 0xC0, UBRR0L = 0xC4, U2X0 = 2, HERTZ = 16000000 };
enum { IN, DDR, OUT };

typedef struct {
    avr_t *avr;
    avr_cycle_count_t until;
    int steps, stack_bytes;
    uint8_t said[256];
    int said_size;
} Board;

static char port_of(int pin) { return "DBC"[pin / 8]; }

static uint8_t *register_of(Board *b, int pin, int kind)
{
    return &b->avr->data[0x23 + 3 * (port_of(pin) - 'B') + kind];
}

static int bit(Board *b, int pin, int kind) { return *register_of(b, pin, kind) >> pin % 8 & 1; }
static int is_high(Board *b, int pin) { return bit(b, pin, DDR) && bit(b, pin, OUT); }
static int is_low(Board *b, int pin) { return bit(b, pin, DDR) && !bit(b, pin, OUT); }

static avr_irq_t *pin_irq(Board *b, int pin)
{
    return avr_io_getirq(b->avr, AVR_IOCTL_IOPORT_GETIRQ(port_of(pin)), pin % 8);
}

static avr_irq_t *uart_irq(Board *b, int which)
{
    return avr_io_getirq(b->avr, AVR_IOCTL_UART_GETIRQ('0'), which);
}

static void on_step(avr_irq_t *irq, uint32_t level, void *board)
{
    Board *b = board;
    if (level && is_low(b, PIN_TURRET_OFF))
        b->steps += is_high(b, PIN_TURRET_DIR) ? 1 : -1;
}

static void on_byte(avr_irq_t *irq, uint32_t byte, void *board)
{
    Board *b = board;
    if (b->said_size < (int)sizeof b->said)
        b->said[b->said_size++] = byte;
}

static void never_wait(avr_t *avr, avr_cycle_count_t cycles) {}

/* simavr would poll a low D2 or D3 on every cycle, for interrupts that the firmware never uses. */
static void spare_the_polling(avr_t *avr)
{
    avr_extint_set_strict_lvl_trig(avr, 0, 0);
    avr_extint_set_strict_lvl_trig(avr, 1, 0);
}

Board *board_new(const char *hex)
{
    uint32_t size, start, flags = 0;
    uint8_t *code = read_ihex_file(hex, &size, &start);
    if (!code)
        return NULL;
    Board *b = calloc(1, sizeof *b);
    b->avr = avr_make_mcu_by_name("atmega328p");
    avr_init(b->avr);
    b->avr->frequency = HERTZ;
    b->avr->sleep = never_wait;
    b->avr->log = LOG_NONE;
    avr_loadcode(b->avr, code, size, start);
    free(code);
    avr_ioctl(b->avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
    avr_irq_register_notify(pin_irq(b, PIN_TURRET_STEP), on_step, b);
    avr_irq_register_notify(uart_irq(b, UART_IRQ_OUTPUT), on_byte, b);
    return b;
}

void board_reset(Board *b)
{
    avr_reset(b->avr);
    b->until = b->avr->cycle;
    b->said_size = b->steps = 0;
}

void board_receive(Board *b, int byte) { avr_raise_irq(uart_irq(b, UART_IRQ_INPUT), byte); }

/* As if the firmware had hung: its tick never comes again. */
void board_stop_ticks(Board *b) { b->avr->data[TIMSK0] = 0; }

int board_baud(Board *b)
{
    return HERTZ / (b->avr->data[UCSR0A] & U2X0 ? 8 : 16) / (b->avr->data[UBRR0L] + 1);
}

/* A sensor only ever pulls low: without the chip's pull-up, its pin never reads high. */
static void sense(Board *b, int sensors)
{
    const int pins[] = {PIN_HOME, PIN_BARRIER, PIN_HOPPER};
    avr_ioport_external_t ports[3] = {{.name = 'D'}, {.name = 'B'}, {.name = 'C'}};
    for (int i = 0; i < 3; i++) {
        int pin = pins[i], mask = 1 << pin % 8;
        int level = !(sensors >> i & 1) && (bit(b, pin, OUT) || !bit(b, PIN_TURRET_OFF, DDR));
        ports[pin / 8].mask |= mask;
        ports[pin / 8].value |= level ? mask : 0;
        avr_raise_irq(pin_irq(b, pin), level);
        *register_of(b, pin, IN) = (*register_of(b, pin, IN) & ~mask) | (level ? mask : 0);
    }
    for (int i = 0; i < 3; i++)
        avr_ioctl(b->avr, AVR_IOCTL_IOPORT_SET_EXTERNAL(ports[i].name), &ports[i]);
}

static int roller(Board *b, int out, int back)
{
    return is_high(b, PIN_MOTORS_ON) ? is_high(b, out) - is_high(b, back) : 0;
}

static int strength(Board *b)
{
    const uint8_t *data = b->avr->data;
    int is_running = bit(b, PIN_FLYWHEEL_PWM, DDR) && data[TCCR1A] & COM1B1 && data[TCCR1B] & 7;
    return is_running ? (data[OCR1BL] * 100 + 127) / 255 : 0;
}

static void look(Board *b, Seen *seen)
{
    seen->is_turret_on = is_low(b, PIN_TURRET_OFF);
    seen->feed = roller(b, PIN_FEED_OUT, PIN_FEED_BACK);
    seen->flywheel = roller(b, PIN_FLYWHEEL_OUT, PIN_FLYWHEEL_BACK) * strength(b);
    seen->is_feed_braked =
        is_high(b, PIN_MOTORS_ON) && is_high(b, PIN_FEED_OUT) && is_high(b, PIN_FEED_BACK);
}

/* Runs one millisecond. Returns 0 if the chip has crashed. */
int board_tick(Board *b, int sensors, Seen *seen)
{
    avr_t *avr = b->avr;
    spare_the_polling(avr); /* every time, because a reset brings it back */
    sense(b, sensors);
    b->until += HERTZ / 1000;
    while (avr->cycle < b->until) {
        int state = avr_run(avr);
        if (state == cpu_Done || state == cpu_Crashed)
            return 0;
        int depth = avr->ramend - (avr->data[R_SPL] | avr->data[R_SPH] << 8);
        if (depth > b->stack_bytes)
            b->stack_bytes = depth;
        /* Only when it rests or restarts, so never with the pins half set. */
        if (state == cpu_Sleeping || avr->pc == 0)
            look(b, seen);
    }
    seen->step = b->steps;
    b->steps = 0;
    return 1;
}

int board_stack_bytes(Board *b) { return b->stack_bytes; }

int board_transmit(Board *b, uint8_t bytes[256])
{
    int size = b->said_size;
    memcpy(bytes, b->said, size);
    b->said_size = 0;
    return size;
}
