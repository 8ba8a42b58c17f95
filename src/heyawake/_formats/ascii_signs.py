"""What stands for the picture's signs where only ASCII can be shown."""

TO_ASCII = str.maketrans("━┃┯┷┠┨┏┓┗┛┣┫┳┻╋╹╻╸╺·█•", "-|--||+++++++++++++'#.")
