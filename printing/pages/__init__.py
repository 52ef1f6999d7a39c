"""Printing's views, forms and URLs: the Print page, the rulebook's download, and card pictures."""
