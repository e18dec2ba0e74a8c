"""Every picture in the game, drawn at the size it is shown, from code and the files in svg/."""
