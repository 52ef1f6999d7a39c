"""One file with the database, art and fonts. docs/reference/backups.md gives its format."""
