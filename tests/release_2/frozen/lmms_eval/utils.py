from scenescape.scoring.lmms_task import (  # noqa: F401
    accuracy,
    doc_to_visual,
    process_results,
    quartet_accuracy,
)
