# Needs Debian's gcc-avr and avr-libc. `gringo dealer flash` runs this, and then avrdude.
BUILD ?= build
SOURCES = chip.c dealer.c frame.c motion.c
AVR_FLAGS = -mmcu=atmega328p -DF_CPU=16000000UL -std=gnu11 -Os -fshort-enums \
	-Wall -Wextra -Wshadow -Wstrict-prototypes -Wundef -Werror

$(BUILD)/dealer.hex: $(BUILD)/dealer.elf
	avr-objcopy -O ihex -j .text -j .data $< $@

$(BUILD)/dealer.elf: $(SOURCES) $(wildcard *.h) Makefile
	mkdir -p $(BUILD)
	avr-gcc $(AVR_FLAGS) $(DEFINES) -o $@ $(SOURCES)
	avr-size $@

clean:
	rm -f $(BUILD)/dealer.elf $(BUILD)/dealer.hex

.PHONY: clean
