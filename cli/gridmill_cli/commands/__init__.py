"""One module for each command. It parses, calls a layer below, and prints."""
