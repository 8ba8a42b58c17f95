"""Requests that every host must answer alike."""

import heyawake as hw


def coaching_and_setting():
    """For each variant, in each language."""
    asked = []
    for variant in hw.Variant:
        order = {"width": 7, "difficulty": "hard", "seed": "hosts", "variant": str(variant)}
        puzzle = hw.generate(**order)
        rows = hw.solve(puzzle).solution.rows()
        about = {"puzzle": puzzle.to_url()}
        begun = {**about, "marks": [*rows[:2], *["-" * 7] * 5]}
        moves = [[[r, c], rows[r][c]] for r in range(7) for c in range(7)]
        asked += [("generate", order), ("generate", {**order, "width": 500})]
        asked += [("hint", {**begun, "near": near}) for near in ([1, 1], [7, 0])]
        asked += [("why", {**begun, "cell": cell}) for cell in ([0, 0], [6, 6], [3])]
        asked += [("replay", {**about, "moves": [[[3, 3], "#"], [[3, 3], "-"], *moves]})]
        asked += [("forced", begun), ("explain", about), ("review", about)]
        asked += [("check", {**about, "marks": ["#-#-##-"] * 7, "implied": True})]
        asked += [(to, {**about, "seed": "a", "keep": [0, 2]}) for to in ("thin", "complete")]
    tags = [*hw.LANGUAGES, "DE-at", "tlh"]
    return [(route, {**fields, "language": tag}) for route, fields in asked for tag in tags]
