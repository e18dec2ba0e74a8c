"""What each command does. `main.py` reads the command line, and calls one of them."""
