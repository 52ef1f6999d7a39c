"""The pages that list changes and take them back."""
