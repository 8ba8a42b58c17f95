"""Fonts that systems have, in their usual places."""

_DEJAVU = ("truetype/dejavu", "dejavu-sans-fonts", "TTF")  # Debian, Fedora, Arch
_NOTO = ("opentype/noto", "google-noto-sans-cjk-fonts", "noto-cjk")
_LINUX, _MAC, _WINDOWS = "/usr/share/fonts", "/System/Library/Fonts", "C:/Windows/Fonts"
_FAMILIES = [
    *((f"{_LINUX}/{folder}/DejaVuSans{{}}.ttf", "", "-Bold") for folder in _DEJAVU),
    (f"{_WINDOWS}/arial{{}}.ttf", "", "bd"),
    # Japanese. In each collection it is the first font.
    (f"{_LINUX}/truetype/bizud-gothic/BIZUDPGothic-{{}}.ttf", "Regular", "Bold"),
    *((f"{_LINUX}/{folder}/NotoSansCJK-{{}}.ttc", "Regular", "Bold") for folder in _NOTO),
    (f"{_MAC}/ヒラギノ角ゴシック W{{}}.ttc", "3", "6"),
    (f"{_WINDOWS}/YuGoth{{}}.ttc", "M", "B"),
    (f"{_MAC}/Supplemental/Arial Unicode.ttf", "", ""),
]
BOLD_OF = {name.format(regular): name.format(bold) for name, regular, bold in _FAMILIES}
"""Each regular font's file, in the order of choice, and that of its bold."""
FOR_JAPANESE = "install one, as by `apt-get install fonts-morisawa-bizud-gothic`"
