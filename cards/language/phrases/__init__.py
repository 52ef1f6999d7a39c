"""The grammar that mechanics add to, and the phrases for kinds of unit that they all share."""
