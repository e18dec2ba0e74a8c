"""Sound effects and tunes. `tools.sound` makes their files, and the `Speaker` plays them."""

from assets.sound.cues import Effect, Tune
from assets.sound.speaker import Speaker

__all__ = ["Effect", "Speaker", "Tune"]
