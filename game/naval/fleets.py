# The fleets of "House rules". Add your own, such as:
#
#     ("pirates", "ABCDEFGH", (4, 2, 2, 1, 1), False),
#
# The letters name the columns, and the grid has as many rows: from 5 to 10.
# A fleet has up to 12 ships, each 1 to 6 cells long, and up to 30 cells in all.

FLEETS = (
    # name, columns, ship lengths, may ships touch?
    ("paper", "ABCDEFGHIL", (4, 3, 3, 2, 2, 2, 1, 1, 1, 1), False),
    ("classic", "ABCDEFGHIJ", (5, 4, 3, 3, 2), True),
    ("quick", "ABCDEFG", (3, 2, 2, 1), False),
)
