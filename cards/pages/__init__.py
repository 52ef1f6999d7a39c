"""Every view, form and address. A subject's folder has its templates and scripts too."""
