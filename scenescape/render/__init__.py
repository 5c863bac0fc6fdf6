"""From a script to audio and its annotation."""
