"""All that a script must meet before it is rendered, for its questions to be fair."""

from scenescape.options import ItemOptions
from scenescape.questions.derive import custom_families
from scenescape.questions.fact_checks import check_facts
from scenescape.script.catalogue import SoundCatalogue
from scenescape.script.quartet_checks import check_quartet
from scenescape.script.script import Script


def check_script(script: Script, options: ItemOptions, catalogue: SoundCatalogue) -> None:
    check_facts(script, custom_families(options), catalogue)
    check_quartet(script, catalogue)
