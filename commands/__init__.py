"""The commands that open no window. `main.py` reads the command line and calls them."""
