"""Opens what format 1 stored, and brings it into today's format."""
