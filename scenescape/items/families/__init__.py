"""The families of questions: one module each, and one line in this table."""

from scenescape.items.families import (
    anchored,
    announcer,
    claim,
    inventory,
    moment,
    occupation,
    plan,
    referent,
    relation,
    setting,
    supposed,
)
from scenescape.items.question import Family

FAMILIES: dict[str, Family] = {
    "plan": plan.FAMILY,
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
