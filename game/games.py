# The games on the menu: the number that saves and greetings know each by, and its folder.
# A folder with a game.txt needs no line here. docs/adding-a-game.md tells how to make one.

GAMES = ((1, "naval"), (2, "solar"))
