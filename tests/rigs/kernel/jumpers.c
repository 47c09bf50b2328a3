/* Joins pins of gpio-sim, until it is killed. The arguments are pairs: an output, then an input. */
#include <err.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST = 6, PERIOD_US = 200, PRIORITY = 60 };

static int open_line(const char *pin, const char *file, int flags)
{
    char path[256];
    snprintf(path, sizeof path, "%s/sim_gpio%s/%s", getenv("GPIO_SIM"), pin, file);
    int fd = open(path, flags);
    if (fd < 0)
        err(1, "%s", path);
    return fd;
}

int main(int argc, char **argv)
{
    int count = (argc - 1) / 2, outputs[MOST], inputs[MOST];
    char levels[MOST] = {0};
    if (count > MOST)
        errx(1, "at most %d jumpers", MOST);
    for (int i = 0; i < count; i++) {
        outputs[i] = open_line(argv[1 + 2 * i], "value", O_RDONLY);
        inputs[i] = open_line(argv[2 + 2 * i], "pull", O_WRONLY);
    }
    if (sched_setscheduler(0, SCHED_FIFO, &(struct sched_param){PRIORITY}))
        err(1, "priority");
    for (unsigned round = 0;; round++, usleep(PERIOD_US)) {
        for (int i = 0; i < count; i++) {
            char level;
            if (pread(outputs[i], &level, 1, 0) != 1)
                err(1, "read");
            /* Claiming an input resets its pull, so a level is also repeated now and then. */
            if (level == levels[i] && round % 8)
                continue;
            const char *pull = (levels[i] = level) == '1' ? "pull-up" : "pull-down";
            if (pwrite(inputs[i], pull, strlen(pull), 0) < 0)
                err(1, "write");
        }
    }
}
