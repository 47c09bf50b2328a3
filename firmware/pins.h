/* The dealer's wiring, by the names printed on an Arduino Nano or Uno.
 *
 * D0 and D1 are the USB serial line, and the bootloader blinks D13: all three stay free.
 * Every pin floats during a reset, so the two resistors named here are what stops the motors then.
 */
#ifndef PINS_H
#define PINS_H

/* Turret: a 200-step NEMA 17 on an A4988 at 1/8 step (MS1 and MS2 high, MS3 low), direct drive. */
#define PIN_TURRET_STEP D2 /* STEP */
#define PIN_TURRET_DIR D3  /* DIR: high turns clockwise, seen from above, away from home */
#define PIN_TURRET_OFF D4  /* /ENABLE, with 10 kOhm to 5 V */
#define STEPS_PER_TURN 1600

/* Feed roller and flywheel: DC motors on a TB6612FNG, whose PWMA is tied to 5 V. */
#define PIN_FEED_OUT D5      /* AIN1 */
#define PIN_FEED_BACK D6     /* AIN2 */
#define PIN_FLYWHEEL_OUT D7  /* BIN1 */
#define PIN_FLYWHEEL_BACK D8 /* BIN2 */
#define PIN_MOTORS_ON D9     /* STBY, with 10 kOhm to ground */
#define PIN_FLYWHEEL_PWM D10 /* PWMB: how hard it throws. Timer 1 drives no other free pin */

/* Sensors: each pulls its pin to ground, against the chip's own pull-up. */
#define PIN_HOME A0     /* microswitch, normally open: low with the turret at 0 degrees */
#define PIN_BARRIER D11 /* break-beam at the mouth, open collector: low while a card cuts it */
#define PIN_HOPPER D12  /* TCRT5000 module in the hopper's floor: low while a card lies on it */

#endif
