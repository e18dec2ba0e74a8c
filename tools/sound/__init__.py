"""The synthesiser that makes every effect and tune."""
