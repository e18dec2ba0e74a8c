"""Pictures, sounds, colours and translations, with the code that makes or loads them."""
