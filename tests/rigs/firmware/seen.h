/* What the chip's pins tell the motor drivers in one millisecond. board.c writes it. */
typedef struct {
    int is_turret_on, step, feed, flywheel; /* as `Motors` has them */
    int is_feed_braked;                     /* its leads are shorted, and not left open */
} Seen;
