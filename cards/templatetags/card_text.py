"""Filters that show card text as it prints. All but the first take `edition.notation`."""

from django import template

from cards.styled_html import icon_picture, styled, styled_flavour, styled_stray

register = template.Library()

register.filter(icon_picture)
register.filter(styled)
register.filter(styled_flavour)
register.filter(styled_stray)
