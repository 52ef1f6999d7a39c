"""The pages where a team decides how its cards look: layouts, backs, emblems and art."""
