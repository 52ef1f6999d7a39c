"""Replaces Django's `{% csrf_token %}`. No form can do without that, so none can forget this."""

import secrets

from django import template
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html

#: The hidden field that tells one showing of a form from every other.
FORM_KEY = "form_key"

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    key = format_html('<input type="hidden" name="{}" value="{}">', FORM_KEY, secrets.token_hex(16))
    return CsrfTokenNode().render(context) + key
