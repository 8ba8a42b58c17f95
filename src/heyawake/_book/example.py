"""A plan to start from."""

EXAMPLE = '''\
# Make the book with: heyawake book plan.toml --output book.pdf
version = 1              # of this kind of file
title = "Heyawake,\\none step at a time"
subtitle = "120 puzzles, from first steps to hard"
author = "Your name"
copyright = """
Copyright © Your name. All rights reserved.

First edition
"""
language = "en"          # or de, or ja
paper = "6x9"            # or "7x10", "8.5x11", "a5", "148x210mm" and so on
paper_colour = "white"   # or cream, which gives a thicker spine
colours = ["#12355b", "#ffc145"]  # the cover's ground and accent
seed = "first edition"   # another seed gives other puzzles
generator = 2
tutorial = true          # a short course in what these puzzles need
# blurb = "For the back cover."
# dedication = "For someone"
# foreword = "A page or more, before the rules."
# about_author = "The last page."
# cover_picture = "front.jpg"  # your own front, in place of ours

[[chapter]]
title = "First steps"
text = "Small boards, on which the rules alone show the next move."
size = "8"               # or "10x14": width, then height
count = 30
score = [0.8, 1.8]       # it rises evenly through the chapter

[[chapter]]
title = "Finding your feet"
size = "10"
count = 30
difficulty = "medium"    # easy, medium, hard or expert, in place of a score
symmetry = "rotate"
# variant = "ayeheya"    # with a fifth rule

[[chapter]]
title = "What if?"
size = "10"
count = 40
score = [2.8, 4.2]

[[chapter]]
title = "The long way home"
size = "12x16"
count = 20
score = [4.2, 5.5]

# A chapter of your own puzzles, from a file beside the plan, or as a list of links:
# [[chapter]]
# title = "By hand"
# puzzles = "mine.txt"
'''
