"""Start-up, frame times, processor and memory, in a real window."""
