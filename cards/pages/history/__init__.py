"""The pages that list changes to cards and take them back."""
