"""Cards on paper: the grid, its marks, and the three layouts."""
