"""Long recordings, composed of short scenes that vary in step."""
