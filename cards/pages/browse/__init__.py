"""The list of cards, its search box and filters, and each card's own page."""
