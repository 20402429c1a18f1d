"""How long any test waits for anything. Only a hang should reach it, however busy the machine."""

SECONDS = 120
MILLISECONDS = 1000 * SECONDS
