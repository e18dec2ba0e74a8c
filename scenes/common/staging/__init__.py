"""What any table stages its big moments with.

Each is pieces on the page, so the stage moves them, a skipped script ends them, and with reduced
motion they simply stand in their places.
"""

from scenes.common.staging.banner import Banner, Tone, put_banner
from scenes.common.staging.bubble import put_bubble
from scenes.common.staging.burst import put_burst, put_flight
from scenes.common.staging.rolling import RollingScores

__all__ = ["Banner", "RollingScores", "Tone", "put_banner", "put_bubble", "put_burst", "put_flight"]
