"""Reading a model's reply, and marking it against the key."""
