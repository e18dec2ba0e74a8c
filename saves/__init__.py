"""The TOML formats, and the store that reads and writes them."""
