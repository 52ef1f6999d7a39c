"""The pages that list, save and review rulings."""
