"""Named benchmarks: what each consists of, and the record that a built one keeps."""
