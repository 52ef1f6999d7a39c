"""The balance lab: bots play many games on the engine, and statistics say what they show."""
