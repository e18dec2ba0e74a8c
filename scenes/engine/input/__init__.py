"""From keys, gamepads and the mouse to intents."""
