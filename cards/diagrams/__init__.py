"""Where hexes, tokens and arrows go in a picture of the board, on screen or on paper."""
