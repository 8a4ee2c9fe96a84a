"""The HTTP server that the phones talk to. It has no dice, no game and no Qt."""
