// @ts-check
// The board as a whole: its variant, its size, turning it, and the symmetry that drawing keeps.

import { desk } from "./desk.js";
import { find, onClick, onSubmit, press, sizeIn } from "./elements.js";

export function setUpShaping() {
  const symmetry = find("#symmetry");
  symmetry.addEventListener("change", () => desk.describe({ symmetry: symmetry.value }));
  onClick("#variants button", ({ value }) => desk.change(desk.draft.with({ variant: value })));
  onClick("#turn", () => desk.change(desk.draft.turned()));
  onClick("#mirror", () => desk.change(desk.draft.mirrored()));
  onSubmit("#resizer", () => {
    const size = sizeIn("#resizer");
    if (size) desk.change(desk.draft.resized(size[0], size[1], Number(find("#sides").value)));
  });
  desk.on("open", () => (symmetry.value = desk.about.symmetry));
  desk.on("puzzle", () => {
    const { variant, width, height } = desk.draft.drawn;
    press("#variants button", variant);
    find("#fifth-rule").hidden = variant !== "ayeheya";
    find("#resizer [name=width]").value = width;
    find("#resizer [name=height]").value = height;
  });
}
