"""The key of every note that we keep in the store. docs/inside/saves.md has their layouts."""

LANGUAGE, SOUND, TABLE = 1, 2, 3
SOUND_OFF, SOUND_ON = 1, 2  # What that note may hold.
CLASS_LIST_SET_ASIDE = 4
RESTARTED = 5  # By safemode.py, and nobody has pressed a key since.
CAPTAIN, BADGE, RIVALS, CAREER = 6, 7, 8, 9
EDITS_CHECKED = 10

FLEET, TURN, RECORD, FLEET_HIDDEN = 16, 17, 18, 19
PUZZLES_SOLVED = 20  # And 21 and 22: one for each level.
PUZZLE_HALF_DONE = 23
VOYAGE_LOGBOOK = 24

PLAYERS, LEVEL, LITTLE_ONES, HALL_OF_FAME = 32, 33, 34, 35

FIRST_OWN, LAST_OWN = 48, 255  # Each game that a child adds has all of these to itself.
