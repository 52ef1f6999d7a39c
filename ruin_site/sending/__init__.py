"""A second click, a reload, or Back and Save never acts twice."""
