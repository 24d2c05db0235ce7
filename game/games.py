# The games on the menu: the number that saves and greetings know each by, and its folder.
# docs/adding-a-game.md tells how to add one.

GAMES = ((1, "naval"), (2, "solar"))
