"""Events in, state out. Knows no game and no house rule."""
