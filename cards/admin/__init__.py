"""The pages of the admin. Importing a module registers its pages."""

from django.contrib import admin

from cards.admin import definitions, entries, icons, rules, schema, teams, units, vocabulary

__all__ = ["definitions", "entries", "icons", "rules", "schema", "teams", "units", "vocabulary"]

admin.site.site_title = admin.site.site_header = "Ruin"
admin.site.index_title = "Edit"
admin.site.enable_nav_sidebar = False
