/* Plays timed edges on gpio-sim, from a process that the reader's load cannot disturb.
 *
 * Each row of standard input is "at_ns pin value", with at_ns counted from the start. A pin of -1
 * sends signal `value` to the parent instead. A lower pin is minus a descriptor, and its value is
 * bytes to write there, in hexadecimal. Standard output gets the start, and then for each row the
 * times just before and just after it was played, all on CLOCK_MONOTONIC.
 */
#define _GNU_SOURCE
#include <err.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum {
    PINS = 28,
    SIGNAL = -1,
    SECOND_NS = 1000000000,
    LEAD_NS = 50000000,
    /* Waking takes about this long, so shorter waits are spun. */
    SPIN_NS = 60000,
    /* Above the interrupt threads, at 50: a real contact does not wait for them either. */
    PRIORITY = 60,
};

struct row {
    long at_ns, before_ns, after_ns;
    int pin, value;
    char *bytes; /* For a descriptor, and then `value` is how many. */
};

static int pulls[PINS];

static long now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND_NS + now.tv_nsec;
}

static void wait_until(long at_ns)
{
    long wake_ns = at_ns - SPIN_NS;
    struct timespec wake = {wake_ns / SECOND_NS, wake_ns % SECOND_NS};
    if (now_ns() < wake_ns)
        clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &wake, NULL);
    while (now_ns() < at_ns)
        continue;
}

static void open_pulls(void)
{
    for (int pin = 0; pin < PINS; pin++) {
        char path[256];
        snprintf(path, sizeof path, "%s/sim_gpio%d/pull", getenv("GPIO_SIM"), pin);
        if ((pulls[pin] = open(path, O_WRONLY)) < 0)
            err(1, "%s", path);
    }
}

static void play(struct row *row)
{
    const char *pull = row->value ? "pull-up" : "pull-down";
    row->before_ns = now_ns();
    if (row->pin == SIGNAL)
        kill(getppid(), row->value);
    else if (row->pin < SIGNAL ? write(-row->pin, row->bytes, row->value) < 0
                               : pwrite(pulls[row->pin], pull, strlen(pull), 0) < 0)
        err(1, "pin %d", row->pin);
    row->after_ns = now_ns();
}

/* Turns hexadecimal into bytes where it lies, and returns their number. */
static int decode(char *text)
{
    int count = 0;
    for (unsigned char byte; sscanf(text + 2 * count, "%2hhx", &byte) == 1; count++)
        text[count] = byte;
    return count;
}

static void set_priority(int policy, int priority)
{
    if (sched_setscheduler(0, policy, &(struct sched_param){priority}))
        err(1, "priority");
}

int main(void)
{
    struct row *rows = NULL, row = {0};
    size_t count = 0, room = 0;
    while (scanf("%ld %d %ms", &row.at_ns, &row.pin, &row.bytes) == 3) {
        row.value = row.pin < SIGNAL ? decode(row.bytes) : atoi(row.bytes);
        if (row.pin >= PINS)
            errx(1, "there is no pin %d", row.pin);
        if (count == room && !(rows = reallocarray(rows, room = 2 * room + 64, sizeof row)))
            err(1, "rows");
        rows[count++] = row;
    }
    open_pulls();
    if (mlockall(MCL_CURRENT))
        err(1, "mlockall");
    set_priority(SCHED_FIFO, PRIORITY);
    long start_ns = now_ns() + LEAD_NS;
    for (size_t i = 0; i < count; i++) {
        wait_until(start_ns + rows[i].at_ns);
        play(&rows[i]);
    }
    set_priority(SCHED_OTHER, 0);
    printf("%ld\n", start_ns);
    for (size_t i = 0; i < count; i++)
        printf("%ld %ld\n", rows[i].before_ns, rows[i].after_ns);
    return 0;
}
