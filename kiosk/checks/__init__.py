"""The self-test and the doctor. Nothing here needs a screen."""
