"""The pages of frozen versions: freezing, browsing, patch notes and rolling back."""
