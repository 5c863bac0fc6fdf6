"""The BASS music benchmark (Jang and others, arXiv 2602.04085)."""
