"""What every screen is built from: input, sprites and widgets."""
