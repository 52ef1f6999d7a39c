"""The rules of Ruin: a state and an action give a new state and events, or refusals."""
