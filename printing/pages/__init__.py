"""The Print page, and the pictures of cards that other pages show."""
