"""What the commands share."""

from scenescape.cli.display import console, percent, progress_bar, show_table
from scenescape.cli.running import SweepJob, run

__all__ = ["SweepJob", "console", "percent", "progress_bar", "run", "show_table"]
