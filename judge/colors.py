"""Magic's colours (rule 105.1), which scenarios name as well as cards."""

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}


COLOR_WORDS = {
    "white": "white|blanc|blanche",
    "blue": "blue|bleu|bleue",
    "black": "black|noir|noire",
    "red": "red|rouge",
    "green": "green|vert|verte",
}
"""How each is written, in English and in French."""
