"""Refusing, before any draw, a reference that only some draws of a scenario would break.

An example is a word that one phrasing lacks, or a question that rests on a cue with a `chance`.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from scenescape.common.errors import ScenescapeError, about, excerpt, hint
from scenescape.recipe.entries import KINDS, Entry, leaves
from scenescape.recipe.factors import Factors
from scenescape.recipe.schema import Scenario, Slot
from scenescape.recipe.slots import REFERENCE, mentioned, pool, strings
from scenescape.script.cues import END, phrase_pattern

_REMEDY = "Remove the chance, or give every branch of one_of such a cue"


def _is_certain(node: Entry) -> bool:
    return "chance" not in node or node["chance"] in ("1", "1.0")


@dataclass
class _References:
    scenario: Scenario
    lists: Mapping[str, Slot]
    factors: Factors
    entries: list[Entry] = field(init=False)

    def __post_init__(self) -> None:
        self.entries = list(leaves(self.scenario.cues))

    def _given(self, entry: Entry, *keys: str) -> Iterator[Any]:
        for key in (key for key in keys if key in entry):
            yield from self.factors.branches(key, entry[key])

    def _ids(self, entry: Entry, *keys: str) -> Iterator[str]:
        """The ids of the cues that an entry names under these keys, without a slot."""
        for given in self._given(entry, *keys):
            name = given[0] if isinstance(given, list) and given else given
            if isinstance(name, str) and not REFERENCE.search(name):
                yield name

    def _brings(self, entry: Entry) -> set[str]:
        """What later cues may refer to once an entry has come: its id, and as `{name}` each slot
        and factor that it uses."""
        used = mentioned(entry) | self.factors.followed_by(entry)
        used |= mentioned([self.factors.meanings.get(name) for name in used])
        return {*self._ids(entry, "id"), *(f"{{{name}}}" for name in used)}

    def _need(self, name: str, certain: set[str], by: str) -> None:
        known = {own for entry in self.entries for own in self._ids(entry, "id")}
        if name in known and name not in certain:
            raise ScenescapeError(
                f"{by} {name!r}, which does not always come, or not before it. {_REMEDY}"
            )
        if name not in known and self.factors.meanings:
            raise ScenescapeError(f"{by} {name!r}, and no cue has that id. {hint(name, known)}")

    def walk(self, node: Any, before: set[str], may_fail: bool = False) -> set[str]:
        """Check that each cue in `node` is placed only by cues that are sure to come before it.

        `before` has the ids and `{names}` that are sure to have come, and the result has those
        that are once `node` has had its turn. `may_fail` is true inside a group with a `chance`.
        """
        if isinstance(node, list):
            for child in node:
                before = self.walk(child, before, may_fail)
            return before
        may_fail = may_fail or not _is_certain(node)
        if "cues" in node:
            after = self.walk(node["cues"], before, may_fail)
        elif branches := node.get("shuffle") or node.get("one_of"):
            each = [self.walk(branch, before, may_fail) for branch in branches]
            after = set.union(*each) if "shuffle" in node else set.intersection(*each)
        else:
            with about(node):
                for name in self._ids(node, "after", "during", "on"):
                    self._need(name, before, "it is placed by")
                if may_fail and (followed := self.factors.followed_by(node)):
                    raise ScenescapeError(
                        f"the questions rest on this cue, since it follows {min(followed)}, so it "
                        "may not have a chance: remove that"
                    )
            after = before | self._brings(node)
        return after if _is_certain(node) else before

    def check_what_is_needed(self, certain: set[str]) -> None:
        for entry in self.entries:
            with about(entry):
                for name in set(self._ids(entry, "since", "until")) - {END}:
                    self._need(name, certain, "it is timed by")
        for fact in self.scenario.facts:
            options = [option for option in fact.get("options", ()) if isinstance(option, dict)]
            named = [fact.get("heard"), fact.get("lines")]
            named += [option.get(key) for option in options for key in ("line", "about")]
            with about(fact):
                for name in (name for name in strings(named) if not REFERENCE.search(name)):
                    self._need(name, certain, f"the {fact.get('family')} fact rests on")
        possible = set().union(*map(self._brings, self.entries))
        for question in self.scenario.questions:
            needed = {f"{{{name}}}" for name in mentioned(question) | set(self.factors.meanings)}
            with about(question):
                if unsure := needed & possible - certain:
                    raise ScenescapeError(
                        f"it rests on {min(unsure)}, which is not always heard. {_REMEDY}"
                    )

    def _texts(self, entry: Entry) -> list[str]:
        """The keys under which a line has its words."""
        return [key for key in entry if key in (self.scenario.cast or {}) or key == "text"]

    def _phrasings(self, entry: Entry) -> list[str]:
        return list(strings(list(self._given(entry, *self._texts(entry)))))

    def _check_stress(self, entry: Entry) -> None:
        """Where the words vary, each drawn line is checked against its own stress instead."""
        texts = self._texts(entry)
        if "stress" in texts or any(self.factors.switched_by(key, entry[key]) for key in texts):
            return
        for word in self._given(entry, "stress"):
            self._check_word(word, entry, "stress")

    def _may_be_filled_with(self, word: str, text: str) -> bool:
        """Whether filling the slots of a line could bring a word into it.

        In a quartet that never counts: the word must stand in the line itself.
        """
        if self.factors.meanings or not REFERENCE.search(text):
            return False
        slots = self.scenario.slots.values()
        if any(slot.number or slot.sounds for slot in slots):
            return True
        values = [dict(value.fields) for slot in slots for value, _ in pool(slot, self.lists)]
        return any(
            re.search(phrase_pattern(word), x) for x in strings([values, self.scenario.hidden])
        )

    def _check_word(self, word: Any, line: Entry, key: str) -> None:
        if not isinstance(word, str) or REFERENCE.search(word):
            return
        for text in self._phrasings(line):
            bare = REFERENCE.sub("", text)
            if not (re.search(phrase_pattern(word), bare) or self._may_be_filled_with(word, text)):
                advice = hint(word, re.findall(r"[\w']+", bare))
                raise ScenescapeError(
                    f"{key}: {word!r} is not in the line {excerpt(text)}. {advice} "
                    "Every phrasing needs the word."
                )

    def check_words(self) -> None:
        for entry in self.entries:
            with about(entry):
                for word in self._given(entry, "cut_after"):
                    if not self.factors.switched_by("cut_after", entry["cut_after"]):
                        self._check_word(word, entry, "cut_after")
                self._check_stress(entry)
                for on in self._given(entry, "on"):
                    if not (isinstance(on, list) and len(on) == 2):
                        continue
                    lines = [
                        e for e in self.entries if e.get("id") == on[0] and not e.keys() & KINDS
                    ]
                    is_varied = any(map(self.factors.followed_by, lines))  # That has its own error.
                    if len(lines) == 1 and not is_varied:
                        self._check_word(on[1], lines[0], "on")


def check_references(scenario: Scenario, lists: Mapping[str, Slot], factors: Factors) -> None:
    references = _References(scenario, lists, factors)
    references.check_what_is_needed(references.walk(scenario.cues, set()))
    references.check_words()
