"""The rules as they are printed, and their example."""

TASK = "Thick walls divide the board into rooms. Shade cells so that:"
RULES = (
    "A room with a number has exactly that many shaded cells. Other rooms have any, or none.",
    "Shaded cells never share a side.",
    "A straight line of white cells never crosses two walls.",
    "All white cells are joined, side to side, in one piece.",
)
EXAMPLE_ROOMS = (
    (0, 0, 2, 2, None),
    (0, 2, 2, 3, 2),
    (2, 0, 3, 1, 2),
    (2, 1, 2, 2, None),
    (2, 3, 3, 2, None),
    (4, 1, 1, 2, 1),
)
EXAMPLE_ANSWER = ("----#", "-#-#-", "#----", "---#-", "#-#--")
