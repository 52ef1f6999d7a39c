"""Card text, read into a typed tree and problems. No Django here."""
