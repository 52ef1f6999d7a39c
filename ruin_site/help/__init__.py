"""The designer's guide, docs/guide/, shown in the site as Help."""
