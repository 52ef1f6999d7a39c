"""The list of maps, and saving one that was drawn in the checker."""
