"""The window's colours, apart from the OLED's."""

SEA, SLATE, INK, STEEL = (19, 32, 50), (44, 62, 86), (24, 28, 38), (150, 158, 170)
WHITE, BLACK, YELLOW = (244, 246, 250), (0, 0, 0), (255, 205, 84)
SHELLS = ((226, 96, 64), (32, 150, 160))
