site_name: scenescape
theme: readthedocs
strict: true
validation:
  omitted_files: warn
  anchors: warn
markdown_extensions: [tables, pymdownx.superfences, pymdownx.highlight]
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_labels: false
            show_if_no_docstring: true
            inherited_members: true
            members_order: source
            docstring_section_style: list
nav:
  - index.md
  - tutorial.md
  - benchmark.md
  - Making scenes: [quartets.md, voice-quartets.md, episodes.md, recipes.md, puzzles.md, writing.md, library.md, sounds.md, voices.md, rooms.md, sweeps.md]
  - Using them: [questions.md, checking.md, evaluation.md, conditions.md, study.md, training.md]
  - Looking up: [reference.md, format.md, glossary.md, measurements.md, upgrading.md, architecture.md]
