#!/usr/bin/env python3
"""`python manage.py COMMAND` in a checkout is `ruin COMMAND` once installed."""

from ruin_site.cli import main

if __name__ == "__main__":
    main()
