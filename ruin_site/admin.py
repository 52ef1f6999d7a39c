import django.contrib.auth.admin  # noqa: F401 (registers the two pages)
from django.contrib import admin
from django.contrib.auth.models import Group, User

# The People page manages accounts in two roles; Django's permissions would only mislead.
admin.site.unregister([Group, User])
