"""Games as a stream of bits, coded with the chances that a stack gives their moves."""
