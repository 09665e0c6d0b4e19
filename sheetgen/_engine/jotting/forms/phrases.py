"""Phrases that add to the act ahead of them: how often, who gets it, what it is like."""

import re

from sheetgen._engine.jotting.acts import Act, Unclear
from sheetgen._engine.jotting.forms.goods import move
from sheetgen._engine.jotting.lexicon import PARTICIPLE
from sheetgen._engine.jotting.lots import Lot, head_of
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK, STASH, Who
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._model.items import as_bonus
from sheetgen._model.problems import Mistake

forms = Forms()


@forms.phrase(r"(?P<word>twice|thrice)|x ?(?P<m>\d+)|{n}(?: times|x)")
def times(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    count = {"twice": 2, "thrice": 3}.get((found["word"] or "").lower()) or s.number(
        found, "n" if found["n"] else "m"
    )
    if not act.verb:
        return not s.owed and s.aim != "harm" and act.jotted != "shoot"
    if act.lots and act.lots[-1].is_item and act.lots[-1].count is None:
        act.lots[-1].count = count
        return True
    if act.verb == "heal" and any(each.verb in ("cast", "use") for each in s.acts):
        raise Unclear("Give each casting or dose a line, with what it healed.")
    if (
        act.times > 1
        or not 0 < count <= 20
        or len(act.lots) > 1
        or not (act.can_repeat or act.lots or act.moves_a_number)
    ):
        return False
    act.times = count
    return True


@forms.phrase(r"(?:permanent(?:ly)?|perm)(?! [-+]?\d)|for good|for ?ever")
def permanent(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    act.is_permanent = True
    return (
        act.moves_a_number
        or act.verb in ("dies", "retires")
        or (act.verb == "lose" and bool(act.lots))
    )


def _banks_the_proceeds(s: Sentence, sale: Act) -> bool:
    """After its price, `to the stash` is where the coins go, and not who buys."""
    lot = sale.lots[-1]
    if len(sale.lots) > 1 or lot.is_by_the_piece or sale.share or sale.to or lot.to:
        return False
    if sale.who.is_common:
        return not sale.who.is_each
    return sale.who.is_one and move(s, "give", Lot(coins=lot.price, to=STASH), sale.who)


def _is_listed(s: Sentence, found: Found) -> bool:
    """In `Found 100 gp, a dagger for Odo`, the coins need not be his."""
    is_attached = s.segment.joint == "," and s.segment.text != found.string[1:]
    return bool(s.heading) or (is_attached and not s.acts[-1].lots[0].to)


def _warn_of_two_people(s: Sentence, patient: Who) -> None:
    """`Odo: heal 4, to Pip` opens as the plain line that heals Odo does."""
    if patient != s.subject and re.match(rf"{MARK}: heal \d+, ", s.text.words):
        s.guesses.append(Unclear(f"This heals only {patient.typed}. Put their name first."))


@forms.phrase(
    r"(?:(?:(?:it |which |all )?(?:goes|go|went|going)|given|handed|added|back|over) )?"
    r"(?P<how>to|into|in|for) {who}(?!')"
)
@forms.phrase(r"(?:carried|kept|taken|claimed|held) (?P<how>by) {who}")
@forms.phrase(
    r"(?P<how>)(?P<who>{name})(?: (?:takes|keeps|gets|has|carries|took|claims) (?:it|them))?$"
)
def recipient(s: Sentence, found: Found) -> bool:
    act, how = s.acts[-1], found["how"].lower()
    rest = found.string[found.end() :]
    if re.match(
        r" (?!each|for|from|at|in|on|as|to|who|because|since|after|so|and|split|just in)[-+\w]",
        rest,
    ):
        return False
    if not how and (
        act.verb != "gain" or not act.lots or (s.segment.joint != "(" and found[0].count(" ") < 2)
    ):
        return False
    who = s.person(found)
    if act.moves_a_number:
        is_healer = act.verb == "heal" and act.jotted in ("heal", "restore") and not s.patient
        if is_healer and how == "to" and act.who != who:
            act.remarks.append(f"from {act.who.typed}")
            act.to = s.patient = who
            _warn_of_two_people(s, who)
            return True
        if act.who == who or (not s.subject and how in ("to", "for") and not act.to):
            act.to = who
            return True
        return False
    if not act.lots or act.verb not in ("gain", "give", "spend", "lose", "sell"):
        return False
    if act.verb == "sell" and who.label == "stash" and act.lots[-1].price:
        return _banks_the_proceeds(s, act)
    if how == "for" and (act.verb != "gain" or s.subject):
        return False
    if (
        act.verb == "gain"
        and not act.jotted
        and how == "to"
        and s.subject
        and not (s.heading or act.who.is_common)
    ):
        act.verb = "give"
    if act.verb == "gain" and (s.segment.joint == "(" or how in ("", "by")):
        act.lots[-1].to = who
    elif act.verb == "gain" and len(act.lots) > 1 and not who.is_common and _is_listed(s, found):
        act.lots[-1].to = who
        s.guesses.append(Unclear(f"Only {act.lots[-1]} is read as going to {who.typed}."))
    elif (
        (act.verb == "give" or not s.subject) and act.lots[0].to and not (act.lots[-1].to or act.to)
    ):
        for lot in act.lots:
            lot.to = lot.to or who
    elif any(lot.to for lot in act.lots) or act.to:
        return False
    else:
        for lot in act.lots:
            lot.to = who
        act.who = who if act.verb == "gain" and not s.subject else act.who
    return True


@forms.phrase(
    rf"(?:{PARTICIPLE} )?(?:from|off|out of|with|using) {{who}}"
    r"(?:'s? (?:body|corpse|pack|backpack|purse|pockets?|gear|share))?(?!')"
)
@forms.phrase("on {who}'s? (?:body|corpse)")
def source(s: Sentence, found: Found) -> bool:
    act, who = s.acts[-1], s.person(found)
    if not act.lots or act.source or (re.search("with|using", found[0]) and not who.is_common):
        return False
    if (
        act.verb in ("buy", "spend")
        and who.is_common
        and act.who.is_common
        and not (act.share and act.verb == "spend")
    ):
        return True
    if act.verb not in ("gain", "buy", "use") and not (
        (act.verb in ("spend", "give") and who.is_common) or (act.verb == "spend" and not s.subject)
    ):
        return False
    act.source = who
    return True


@forms.phrase(
    "(?:(?:goes|go|put|kept|stowed) (?:in|into) {the}|(?:in|into) (?:his |her |(?<=into )the )?)"
    "(?P<bag>backpack|pack|sack|pouch|bag|satchel)$"
)
def stowed(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    is_own = act.verb in ("gain", "buy") and s.subject == act.who and not act.has_outsider
    if not (is_own and len(act.lots) == 1 and (bag := s.carried(act.who, found["bag"]))):
        return False
    # `finds 5 gp in his pouch` may be where they came from.
    if act.verb == "gain" and act.jotted != "gain" and found[0].startswith(" in "):
        return False
    act.clauses.append(f"in {bag.name}")
    return True


@forms.phrase("(?:on|at|to|onto|upon) {who}(?!')")
def target(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if act.verb == "heal" and act.jotted in ("heal", "restore") and not s.patient:
        act.to = s.person(found)
        _warn_of_two_people(s, act.to)
    elif act.verb == "damage" and not s.subject:
        return act.who == s.person(found)
    elif act.verb in ("bandage", "stabilize") and not act.clauses:
        act.who, act.clauses = s.person(found), [f"by {act.who.label}"]
    elif act.verb in ("cure", "condition", "injury"):
        act.who = s.person(found)
    elif act.verb != "use" and not act.has_own_numbers:
        return False
    s.patient = act.patient = s.person(found)
    return True


@forms.phrase(
    r"(?P<property>as (?:an? )?(?:[-+]\d )?[a-z -]+|ev [\d.]+"
    r"|(?:damage )?\d*d\d+\S*(?: damage)?|ac \d+"
    r"|range [\d/]+|\+\d(?: (?:to )?[a-z ]+)?|-\d (?!hp|damage)[a-z ]+|{quote})$"
)
def item_property(s: Sentence, found: Found) -> bool:
    act, said = s.acts[-1], found["property"]
    if act.verb not in ("gain", "buy", "identify") or not (act.lots and act.lots[-1].is_item):
        return False
    lot = act.lots[-1]
    if s.segment.joint != "(" and not lot.properties:
        return False
    if said.startswith("as ") and not s.system.item_types.find(
        re.sub(r"^as (an? )?(\S\d )?", "", said)
    ):
        return False
    if bonus := as_bonus(said):
        try:
            s.system.bonus(bonus[0])
        except Mistake:
            return False
    lot.properties.append(s.text.restored(said))
    return True


@forms.phrase(r"(?:for )?(?:{n}|an?) (?P<unit>day|week)s?(?:'s?)?(?: worth)?")
def days_of_food(s: Sentence, found: Found) -> bool:
    lot = s.acts[-1].lots[-1] if s.acts[-1].lots else Lot()
    if head_of(lot.name) != "ration" or lot.count:
        return False
    lot.count = (s.number(found) if found["n"] else 1) * (
        7 if found["unit"].lower() == "week" else 1
    )
    return True


@forms.phrase(r"(?P<size>\d+ ?(?:'|ft|feet))$")
def size(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if not (act.verb in ("gain", "buy") and act.lots and act.lots[-1].is_item):
        return False
    act.lots[-1].name += f" ({found['size']})"
    return True


@forms.phrase(r"\+\d+ (?:to|on) (?:hit|the (?:roll|save|attack|check))$")
@forms.phrase(r"(?:to|for|on|giving) (?P<what>(?:\D+ )?\+\d+(?: (?:to|on) \D+)?)$")
def buys_a_bonus(s: Sentence, found: Found) -> bool:
    """`burns 2 Luck to give Odo +4`: the bonus is to a roll, which no sheet keeps."""
    return s.acts[-1].verb == "burn" and s.remark(found[0].strip())
