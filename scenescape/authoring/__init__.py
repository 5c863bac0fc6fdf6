"""Help with writing recipes: their JSON Schema, a model as the writer, and the gate that judges."""
