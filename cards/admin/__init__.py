"""The pages of the admin. Importing a module registers its pages."""
