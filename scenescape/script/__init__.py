"""A script and its cues: what happens in a scene, before it has voices, clips or times."""
