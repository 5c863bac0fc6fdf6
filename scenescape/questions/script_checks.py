"""All that a script must meet before it is rendered, for its questions to be fair."""

from scenescape.common.plugins import load_object
from scenescape.options import ItemOptions
from scenescape.questions.derive import custom_families
from scenescape.questions.english_parts import notify_of_english
from scenescape.script.catalogue import SoundCatalogue
from scenescape.script.quartet_checks import check_quartet
from scenescape.script.script import Script

_CHECK_FACTS = "scenescape.puzzles.fact_checks:check_facts"


def check_script(script: Script, options: ItemOptions, catalogue: SoundCatalogue) -> None:
    """Refuse a script whose facts or quartet could not give a fair question."""
    custom = custom_families(options)
    if script.facts:
        load_object(_CHECK_FACTS)(script, custom, catalogue)
    check_quartet(script, catalogue)
    notify_of_english(script, options)
