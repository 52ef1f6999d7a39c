"""One file that holds the database, the art and the fonts. docs/running.md gives its format."""
