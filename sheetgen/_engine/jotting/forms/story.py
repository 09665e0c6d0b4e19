"""Doings that change no sheet. They may say what a figure later in the line is about."""

import re

from sheetgen._engine.jotting.acts import Act
from sheetgen._engine.jotting.forms.story_doubts import warn_of_more_than_story
from sheetgen._engine.jotting.lexicon import BODY, inflections
from sheetgen._engine.jotting.lots import head_of, is_thing
from sheetgen._engine.jotting.nouns import NOT_THINGS
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK, PARTY
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._engine.jotting.strangers import is_done_to_a_stranger
from sheetgen._model.lazy import lazy_regex

forms = Forms()
_STRIKING = """
    hit strike stab slash shoot backstab crit smash bash cleave skewer zap blast behead kill slay
    wound punch kick smite club whack impale finish
"""
_FIGHTING = "attack charge fight grapple wrestle tackle swing engage miss parry block dodge"
_MISHAPS = "fall trip slip stumble step trigger spring fumble tumble blunder touch"
_DOINGS = """
    search check open close unlock lock disarm climb swim jump leap sneak hide scout listen look
    spot notice see hear examine inspect study talk speak ask tell question interrogate parley
    negotiate persuade convince intimidate distract bluff haggle run retreat enter arrive travel
    ride walk head follow lead guard watch explore track map meet visit force push pull cross
    descend creep argue atone float wade duck kneel
    decipher solve resist avoid escape pray rescue defeat capture shout sing crawl approach
"""
#: What a bare figure is, after one of those.
_AIMS = dict.fromkeys(("open", "climb", "jump", "leap", "save", "make"), "harm")
_AIMS["draw"] = "either"
_SPARING = ("dodge", "avoid", "resist", "block", "parry", "escape", "save", "make", "pass")
_OBJECT = r"(?: (?:up|down|out|off|away|open|around|back))?(?P<object> (?:\d+ )?{words})?"
_ROLL = r"{the}(?:dc ?\d+ )?(?:(?!death|body|luck)\w+ )?(?:saves?|saving throw|check|roll)"
#: What follows a blow's verb when the blow is taken: `finished off by`, `stabbed in the back`.
_SUFFERED = lazy_regex(rf"(?: outright| off| down| [a-z]+ly)? by | in the (?:{BODY})\b")
_AILMENT = lazy_regex(r"(?i)(?:poison|venom|disease|curse|fever|rot|wound|injury|ness|ysis)$")
_HAZARD = lazy_regex(r"(?i)\b(?:trap|tripwire|plate|floor|ground|bottom|wall|rocks|water|head)\b")


def _befell_several(act: Act) -> bool:
    is_crowd = act.who.label.startswith("party") or " and " in act.who.label
    return act.verb in ("damage", "lose") and is_crowd


def _tell(s: Sentence, found: Found, aim: str) -> bool:
    thing = found.groupdict().get("object") or ""
    if not (s.subject and s.is_inert(f"at{thing}", is_phrase=True)) or s.is_passive:
        return False
    # In `Odo's wounds close`, the word after his name is no verb.
    if re.match(rf"{MARK}'s? [a-z]+s\b", s.segment.text):
        return False
    # In `learns Web and Jump`, the capital makes it a spell.
    is_listing = s.last and s.last.verb in ("cast", "learn", "prepare")
    if is_listing and s.segment.text[0].isupper() and s.segment.joint in (",", "and"):
        return False
    may_be_gear = thing and aim == "dealt" and head_of(thing) not in NOT_THINGS
    if may_be_gear and s.carried(s.who, re.sub(r"^ (?:his|her|their) ", "", thing)):
        return False
    # `everyone takes 2, Pip dodges` takes back part of what was said.
    earlier = s.latest_effect
    if s.verb in _SPARING and s.is_named and earlier and _befell_several(earlier):
        return False
    if earlier and earlier.verb == "learn" and s.verb in ("fail", "botch"):
        return False
    if s.verb == "shoot" and thing.endswith(" times"):  # that many arrows may be gone
        return False
    # In `Hob club broke`, the first word is no verb.
    if thing.count(" ") == 1 and not s.is_inert(thing.strip()):
        return False
    if aim == "dealt" and _SUFFERED.match(found.string):
        return False
    # `Odo hit x2: 7` may well be what he took.
    is_past = not inflections(s.verb)[1].isdisjoint(s.segment.text.lower().split())
    has_figure = re.search(r"\d", s.text.words[s.segment.start :]) and not found[0][1:2].isdigit()
    is_aimed = thing or re.match(r" (?:on|at|against) (?!(?:an? )?(?:nat\w* )?\d)", found.string)
    if aim == "dealt" and is_past and not is_aimed and has_figure:
        return False
    if aim == "dealt" and re.match(r" (?:his|her) (?!own )(?:foot|leg|hand|arm|toe|thumb)", thing):
        return False
    if aim == "dealt" and (_HAZARD.search(thing) or " own " in thing):
        aim = "harm"
    whom = thing or ("" if aim else found.string)
    if aim != "dealt" and s.verb not in _SPARING and is_done_to_a_stranger(s.verb, whom):
        aim = "either"
    if aim == "dealt" or s.aim != "harm":
        s.aim = aim
    s.patient = None
    warn_of_more_than_story(s, thing, found.string)
    return s.add(Act(s.who, ""))


@forms.verb("cut slice slash gash", "(?:his|her) (?:own )?(?:palm|wrist)$")
def bleeds_for_a_spell(s: Sentence, found: Found) -> bool:
    is_spellburn = s.ahead and re.match(r"(?i)(?:spell)?burn", s.ahead[0].text)
    return bool(s.subject and is_spellburn) and s.add(Act(s.who, ""))


@forms.verb(_STRIKING, _OBJECT)
@forms.verb("heal cure damage", "(?P<object>the {words})")
@forms.verb("sneak", "attack(?:s|ed)?(?P<object> {words})")
@forms.verb("deal do inflict", r"{n}(?: \w+)? (?:damage|hp|points)")
@forms.verb("deal", "{n}(?:$|(?= to the ))")
def strikes(s: Sentence, found: Found) -> bool:
    if s.verb in ("heal", "cure") and _AILMENT.search(found[0]):
        return False
    return _tell(s, found, "dealt")


@forms.verb(_FIGHTING, _OBJECT)
def fights(s: Sentence, found: Found) -> bool:
    return _tell(s, found, "either")


@forms.verb(_MISHAPS, _OBJECT)
@forms.verb("fall drop", r"\d+ ?(?:'|ft|feet)")
@forms.verb("take", r"(?:an? )?\d+ ?(?:'|ft|foot) (?:drop|fall)")
@forms.verb("set", "off(?P<object> {words})")
@forms.verb("fail miss blow botch", _ROLL)
@forms.verb("fail miss botch", "{the}(?:climb|jump|leap|swim)")
@forms.bare(r"(?:an? )?\d+ ?(?:'|ft|foot|feet) (?:drop|fall)")
@forms.verb(
    "take catch",
    r"an? (?:\w+ )?(?:hit|blow|fall|tumble|arrow|bolt|spear|dart|bite|crit|dagger|sword|axe"
    r"|javelin|quarrel|wound|beating)",
)
def has_a_mishap(s: Sentence, found: Found) -> bool:
    """`Odo falls` may mean that he is down, and so may `Odo falls in battle`."""
    rest = found.string
    if s.verb == "fall" and not (
        s.ahead or re.match(r" (?:\d|(?:in|into|down|off|from|through) (?:the|a))", rest)
    ):
        return False
    if re.search(r"(?i)unconscious|asleep|dead|\bill\b|sick", rest):
        return False
    if not _tell(s, found, "harm"):
        return False
    if s.verb in ("take", "catch"):
        s.owe_figure(s.who, "damage")
    return True


@forms.verb("haggle", "(?P<object>the {words}) down$")
@forms.verb(_DOINGS, _OBJECT)
@forms.verb("make pass succeed", "(?:on |at )?" + _ROLL)
@forms.verb("save", "$|(?= vs| against)")
@forms.verb("save", "for half$")
@forms.verb(
    "roll",
    r"(?:an? )?(?:nat(?:ural)? )?\d+"
    r"(?: on (?:the|his|her|an?) (?!body|hit|d\d)\w+(?: check| save)?)?$",
)
@forms.verb("hole lie lay", "(?:up|low)(?: (?:in|at) the [a-z]+)?$")
@forms.verb("keep", "quiet")
@forms.verb("lose", "(?:his|her|their) (?:temper|nerve|patience|way|footing|balance)")
@forms.verb("survive", "(?P<object>the (?:funnel|fight|battle|night))")
@forms.verb(
    "spend",
    "the (?:morning|afternoon|evening) (?:arguing|talking|chatting|asking|praying)"
    "(?: [a-z]+(?= with ))?",
)
@forms.verb("pick", "{the}lock|up the (?:trail|scent)")
@forms.verb("play", "dead")
@forms.verb(
    "draw sheathe", "(?:his|her|their) (?:\\w+ )?(?:\\w*sword|dagger|blade|weapon|bow|knife)s?$"
)
@forms.verb("spend take", r"(?:\d+|an?) (?:minute|hour)s?(?: (?!rest|sleep|heal|camp)[a-z]+ing)?")
@forms.verb("drink", "(?= from (?:the|an?) (?:\\w+ )?(?:fountain|pool|well|spring|font|stream))")
@forms.verb("turn", r"(?P<object>(?:the|\d+|an?) {words})")
@forms.verb(
    "take keep stand",
    r"{the}(?:first |second |third |last |\d(?:st|nd|rd) )?"
    r"(?:watch|lead|point|cover|aim|stairs|guard)",
)
@forms.verb(
    "find",
    r"nothing|no \w+|{the}(?:\w+ )?(?:doors?|traps?|tracks|passage|stairs|way|exit|trail|entrance)",
)
@forms.verb("go return", "(?:back )?(?=(?:to|into|in|through) [^-\\d])")
def does_something(s: Sentence, found: Found) -> bool:
    # After a figure, `saves for half` would change it.
    if "half" in found[0] and (
        s.acts or not s.ahead or not re.match("takes|took", s.ahead[0].text)
    ):
        return False
    # `pulls a sword from the rubble` is a find.
    thing = found.groupdict().get("object") or ""
    if s.verb in ("pull", "rescue", "capture") and is_thing(thing.strip(), s.system):
        return False
    # `studies Web` may be the day's preparing.
    if s.verb == "study" and thing[1:2].isupper():
        return False
    if s.verb == "check" and not re.match(r" (?:the|for|a|an|out) ", found.string):
        return False
    return _tell(s, found, _AIMS.get(s.verb, ""))


@forms.bare("(?P<what>{words}) (?:c[ao]mes?|crash(?:es|ed)?) down$")
def comes_down(s: Sentence, found: Found) -> bool:
    """`The ceiling comes down, 2 damage to everyone`."""
    if s.subject or s.acts or not s.ahead or head_of(found["what"]) not in NOT_THINGS:
        return False
    s.aim, s.heading, s.has_unread_opening = "harm", "harm", True
    return s.is_inert(found["what"])


@forms.outsider("offer promise ask want quote", "{money}(?: for {words})?$")
def names_a_price(s: Sentence, found: Found) -> bool:
    """Whatever else stood on the line could say that it was paid."""
    if s.subject or s.acts or s.ahead or not s.cause.startswith("from the "):
        return False
    return s.add(Act(PARTY, ""))


@forms.outsider("miss", "{who}")
@forms.outsider("swing lunge", "at {who}")
def outsider_misses(s: Sentence, found: Found) -> bool:
    s.outsider_acts_on(s.person(found))
    s.aim, s.cause = "either", ""
    return s.add(Act(s.who, ""))


@forms.outsider("miss", "$")
def misses_after_all(s: Sentence, found: Found) -> bool:
    return s.is_outsider_acting and s.aim == "either"


@forms.verb("make", "it$")
@forms.bare("(?:ok|okay|passed|made it|saved|success)$")
def succeeds(s: Sentence, found: Found) -> bool:
    """Luck is burnt for the sake of some roll."""
    return bool(s.last and s.last.verb == "burn")


@forms.bare(
    r"(?:(?:\d+|the|all|both|all the) )(?P<foes>{words}) "
    r"(?:are |is |go |goes |went |fall |falls |fell )?"
    r"(?:down|dead|asleep|killed|slain|dies?|died|flees?|fled|drops?|falls?|destroyed|turned|stuck|caught"
    r"|blinded|stunned|charmed|webbed)$"
)
def foes_fall(s: Sentence, found: Found) -> bool:
    """`three guards go down`, after a blow or a spell."""
    is_own = s.subject and s.carried(s.who, found["foes"])
    return bool(s.last and s.aim == "dealt" and not is_own and s.is_inert(found["foes"]))
