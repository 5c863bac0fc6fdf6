"""The families of questions: one module each, and one line in this table."""

from scenescape.questions.families import (
    anchored,
    announcer,
    claim,
    inventory,
    moment,
    next_action,
    occupation,
    referent,
    relation,
    setting,
    supposed,
)
from scenescape.questions.question import Family

FAMILIES: dict[str, Family] = {
    "plan": next_action.FAMILY,
    "claim": claim.FAMILY,
    "setting": setting.FAMILY,
    "moment": moment.FAMILY,
    "referent": referent.FAMILY,
    "anchored": anchored.FAMILY,
    "inventory": inventory.FAMILY,
    "occupation": occupation.FAMILY,
    "relation": relation.FAMILY,
    "announcer": announcer.FAMILY,
    "supposed": supposed.FAMILY,
}
