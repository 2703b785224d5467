"""From a request to banked puzzles: orders, the producer, batches and settling."""
