"""The pages for teams and for the log of playtests."""
