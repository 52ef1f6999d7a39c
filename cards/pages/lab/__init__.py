"""The Lab: starting runs, their charts, and trying a change."""
