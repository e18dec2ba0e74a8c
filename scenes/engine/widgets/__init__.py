"""The pygame-gui widgets: buttons, labels, scroll bars and the line for a name."""
