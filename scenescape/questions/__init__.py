"""Questions, as pure functions of annotations."""
