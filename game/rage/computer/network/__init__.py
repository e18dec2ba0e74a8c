"""The learnt player and the play-outs that it drives. Only this folder of the game needs NumPy."""
