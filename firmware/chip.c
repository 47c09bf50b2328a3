/* All that is particular to the ATmega328P: pins, serial line, tick, boot id and watchdog. */
#include <avr/eeprom.h>
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <avr/wdt.h>
#include <stdlib.h>
#include <util/delay.h>

#define BAUD 38400
#include <util/setbaud.h>

#include "dealer.h"
#include "pins.h"

enum { D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11, D12, D13, A0 = 16, A1, A2, A3, A4, A5 };

_Static_assert(PIN_FLYWHEEL_PWM == D10, "OC1B is D10");

#define REGISTER(kind, pin) (*((pin) < D8 ? &kind##D : (pin) < A0 ? &kind##B : &kind##C))
#define MASK(pin) ((uint8_t)(1 << (pin) % 8))
#define IS_LOW(pin) (!(REGISTER(PIN, pin) & MASK(pin)))
#define MAKE_OUTPUT(pin) (REGISTER(DDR, pin) |= MASK(pin))
#define SET(pin, is_high) \
    ((is_high) ? (REGISTER(PORT, pin) |= MASK(pin)) : (REGISTER(PORT, pin) &= (uint8_t)~MASK(pin)))

#define BOOT_ID_ADDRESS ((uint16_t *)0)
#define RING_SIZE 64 /* divides 256, so that the counters may wrap */

/* One writer and one reader, each with a counter of one byte: no lock is needed. */
typedef struct {
    volatile uint8_t bytes[RING_SIZE];
    volatile uint8_t written, read;
} Ring;

static Ring incoming, outgoing;
static volatile bool is_tick_due;

static uint8_t ring_count(const Ring *ring)
{
    return (uint8_t)(ring->written - ring->read);
}

static void ring_put(Ring *ring, uint8_t byte)
{
    ring->bytes[ring->written % RING_SIZE] = byte;
    ring->written++;
}

static uint8_t ring_take(Ring *ring)
{
    uint8_t byte = ring->bytes[ring->read % RING_SIZE];
    ring->read++;
    return byte;
}

ISR(USART_RX_vect)
{
    uint8_t byte = UDR0;
    if (ring_count(&incoming) < RING_SIZE)
        ring_put(&incoming, byte);
}

ISR(USART_UDRE_vect)
{
    if (ring_count(&outgoing))
        UDR0 = ring_take(&outgoing);
    else
        UCSR0B &= (uint8_t)~_BV(UDRIE0);
}

ISR(TIMER0_COMPA_vect)
{
    is_tick_due = true;
}

static void send(const uint8_t *frame, uint8_t size)
{
    if (size > RING_SIZE - ring_count(&outgoing))
        return; /* the host asks again */
    while (size--)
        ring_put(&outgoing, *frame++);
    UCSR0B |= _BV(UDRIE0);
}

static uint8_t sense(void)
{
    return (uint8_t)((IS_LOW(PIN_HOME) ? AT_HOME : 0) | (IS_LOW(PIN_BARRIER) ? BARRIER_CUT : 0) |
                     (IS_LOW(PIN_HOPPER) ? HAS_CARDS : 0));
}

static void drive(Motors motors)
{
    /* Both high is a brake. Left to coast, the feed would push the next card a centimetre. */
    SET(PIN_FEED_OUT, motors.feed >= 0);
    SET(PIN_FEED_BACK, motors.feed <= 0);
    SET(PIN_FLYWHEEL_OUT, motors.flywheel > 0);
    SET(PIN_FLYWHEEL_BACK, motors.flywheel < 0);
    OCR1B = (uint16_t)abs(motors.flywheel) * 255 / 100;
    SET(PIN_MOTORS_ON, motors.feed || motors.flywheel);
    SET(PIN_TURRET_OFF, !motors.is_turret_on);
    if (motors.step) {
        SET(PIN_TURRET_DIR, motors.step > 0);
        _delay_us(2); /* the driver wants DIR steady first, and then a pulse of over 1 us */
        SET(PIN_TURRET_STEP, true);
        _delay_us(2);
        SET(PIN_TURRET_STEP, false);
    }
}

static void set_up_pins(void)
{
    drive((Motors){.is_turret_on = false}); /* levels before directions, so that nothing twitches */
    MAKE_OUTPUT(PIN_TURRET_STEP);
    MAKE_OUTPUT(PIN_TURRET_DIR);
    MAKE_OUTPUT(PIN_TURRET_OFF);
    MAKE_OUTPUT(PIN_FEED_OUT);
    MAKE_OUTPUT(PIN_FEED_BACK);
    MAKE_OUTPUT(PIN_FLYWHEEL_OUT);
    MAKE_OUTPUT(PIN_FLYWHEEL_BACK);
    MAKE_OUTPUT(PIN_MOTORS_ON);
    MAKE_OUTPUT(PIN_FLYWHEEL_PWM);
    SET(PIN_HOME, true); /* on an input, this is the pull-up */
    SET(PIN_BARRIER, true);
    SET(PIN_HOPPER, true);

    TCCR1A = _BV(COM1B1) | _BV(WGM10); /* eight-bit PWM, at about 1 kHz */
    TCCR1B = _BV(WGM12) | _BV(CS11) | _BV(CS10);
}

static void set_up_line_and_tick(void)
{
    UCSR0A = USE_2X ? _BV(U2X0) : 0;
    UBRR0H = UBRRH_VALUE;
    UBRR0L = UBRRL_VALUE;
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);

    TCCR0A = _BV(WGM01);
    TCCR0B = _BV(CS01) | _BV(CS00);
    OCR0A = F_CPU / 64 / 1000 - 1;
    TIMSK0 = _BV(OCIE0A);
}

/* The id is not used until it is safely stored, so no two boots in a row can share one. */
static uint16_t next_boot_id(void)
{
    uint16_t boot = eeprom_read_word(BOOT_ID_ADDRESS) + 1;
    eeprom_update_word(BOOT_ID_ADDRESS, boot);
    eeprom_busy_wait();
    return boot;
}

static void sleep_until_needed(void)
{
    cli();
    if (!is_tick_due && !ring_count(&incoming)) {
        sei(); /* takes effect after the next instruction, so no interrupt slips in between */
        sleep_cpu();
    }
    sei();
}

int main(void)
{
    static Dealer dealer;

    MCUSR = 0;
    wdt_enable(WDTO_250MS); /* first: after it has bitten, the watchdog allows only 16 ms */
    set_up_pins();
    uint16_t boot = next_boot_id();
    dealer_boot(&dealer, boot, sense(), send);
    set_up_line_and_tick();
    sleep_enable();
    for (;;) {
        sleep_until_needed();
        if (is_tick_due) {
            is_tick_due = false;
            drive(dealer_tick(&dealer, sense()));
            wdt_reset(); /* only here: if the ticks stop, so must the motors */
        }
        if (ring_count(&incoming))
            dealer_receive(&dealer, ring_take(&incoming));
    }
}
