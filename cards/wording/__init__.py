"""The text of the rulebook: its Markdown, cross-references and placeholders. No Django here."""
