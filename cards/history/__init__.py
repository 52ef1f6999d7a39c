"""What changed, who changed it, and taking it back."""
