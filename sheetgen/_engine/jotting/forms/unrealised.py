"""What did not happen, or has not yet: `would have taken 7`, `wants to buy a pony`."""

import re

from sheetgen._engine.jotting.acts import Act, Unclear
from sheetgen._engine.jotting.inert import has_figure
from sheetgen._engine.jotting.lexicon import EFFECTFUL, spellings
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import words

forms = Forms()
#: One of these may open a clause about something that did happen.
_FURTHER_CLAUSE = lazy_regex(
    rf"(?i)\b(?:so|until|till|before|after|when|while|as|because|s?he|they|who|which)\b|{MARK} \S"
)


def _pass_over(s: Sentence) -> bool:
    """`and sell his sword` may be wished for too, so only a `but` can follow."""
    if s.acts or (s.ahead and s.ahead[0].joint != "but"):
        return False
    if len(s.ahead) == 1 and s.is_inert(s.ahead[0].text):
        s.ahead = []
    s.aim = ""
    return s.add(Act(s.who_or_party, ""))


@forms.verb("want plan hope intend refuse threaten", "to .+")
@forms.verb("offer", "(?P<offer>to) .+")
@forms.verb("think talk argue", "about .+")
@forms.verb("need", r"\d+ (?:more )?xp\b.*")
@forms.bare(r"(?:would have|would've|(?:could not|couldn't|cannot|can't) afford) .+")
@forms.bare(r"(?:nearly|almost) (?P<nearly>[a-z].*)")
def unrealised(s: Sentence, found: Found) -> bool:
    groups = found.groupdict()
    if not s.subject or _FURTHER_CLAUSE.search(found[0]) or (groups.get("offer") and not s.ahead):
        return False
    # `nearly dead` is a matter of hit points, and `almost takes 5` of fewer.
    if (near := groups.get("nearly")) and (
        re.search(r"\d", near) or near.partition(" ")[0] not in spellings(EFFECTFUL)
    ):
        return False
    return _pass_over(s)


@forms.bare("(?:correction|corrected|fix|edit|(?:scratch|strike|cancel) that)$")
def correction(s: Sentence, found: Found) -> bool:
    raise Unclear("Every line counts. To correct one, change it where it stands.")


@forms.bare("(?:plans?|recap|previously)$")
def another_time(s: Sentence, found: Found) -> bool:
    comment = f"# {s.text.restored(s.text.words)}"
    raise Unclear("If this does not happen now, put `# ` ahead of it.").offering(comment)


@forms.verb("take suffer get", "no (?:damage|xp)|nothing$")
@forms.bare("no (?:damage|xp)|unhurt|unharmed|unscathed|fine")
def no_change(s: Sentence, found: Found) -> bool:
    """After a blow to the same person, it would take that back."""
    hurt = (act.who for act in s.acts if act.verb)
    if any(not s.is_named or who == s.subject or who.label == "party" for who in hurt):
        return False
    s.owed, s.aim = None, ""
    return s.add(Act(s.who_or_party, ""))


@forms.bare(
    r"(?:init|initiative|marching order|watch order|watches|(?P<later>next time|rumou?rs?))$"
)
def table_notes(s: Sentence, found: Found) -> bool:
    if s.subject or s.acts or not (s.ahead and s.ahead[0].joint == ":"):
        return False
    rest = s.text.words[s.ahead[0].start :]
    has_effect = has_figure(rest) or not spellings(f"{EFFECTFUL} win").isdisjoint(words(rest))
    if has_effect and not found["later"]:
        return False
    s.ahead = []
    return s.add(Act(s.who_or_party, ""))
