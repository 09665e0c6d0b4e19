"""So many more or fewer of a number: `-5 hp`, `regains 2 Luck`, `3 xp each`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sheetgen._engine.jotting.acts import SIGNS, Act, Line, Unclear
from sheetgen._engine.jotting.lots import head_of
from sheetgen._engine.jotting.patterns import Forms
from sheetgen._engine.jotting.people import MARK, Who
from sheetgen._engine.jotting.sentence import Found, Sentence
from sheetgen._engine.state import CampaignState
from sheetgen._engine.verbs.amounts import sharers
from sheetgen._model.words import number_label

forms = Forms()
_VERBS = {("hp", 1): "heal", ("hp", -1): "damage", ("xp", 1): "xp"}
_AMOUNT = r"{more}\+?{n}(?: (?:more|bonus|extra|additional|spellburned|spellburnt|burned|lost))?"
_LASTING = "(?P<lasting> permanent)?"


def change(s: Sentence, who: Who, amount: int, unit: str, sign: int, verb: str = "") -> bool:
    verb = _VERBS.get((unit, sign)) or verb or ("gain" if sign > 0 else "lose")
    if verb == "burn" and unit not in s.system.abilities:
        verb = "lose"
    if unit == "hp":
        s.aim = "heal" if sign > 0 else "harm"
    return s.add(Act(who, verb, write=_write, amount=amount, unit=unit))


def guess_hit_points(s: Sentence, found: Found) -> None:
    """With nothing else on the line to go by, `Odo -3` could be of coins or Luck."""
    if not (s.aim or s.acts or s.topic or re.search("(?i)hp|damage", s.text.words)):
        s.guesses.append(Unclear(f"This is read as {found['n']} HP. To be sure of that, add `hp`."))


def check_ways(state: CampaignState, act: Act) -> None:
    count = len(sharers(state, state.roster.subjects(act.who.label)))
    if act.ways != count:
        raise Unclear(f"This is split {act.ways} ways, and {count} would share it. Name them.")


def check_each(state: CampaignState, act: Act) -> None:
    """Said of one person, `each` counts something that the line may not number."""
    if (
        act.who.label not in ("party", "stash")
        and not act.who.is_each
        and len(act.people(state)) == 1
    ):
        raise Unclear('This names one person, so "each" is unclear. Give the total.')


def _write(state: CampaignState, act: Act) -> Iterator[Line]:
    if act.to:
        act.who = act.to
    if act.ways:
        check_ways(state, act)
    if act.share == "each":
        check_each(state, act)
    if act.share in ("total", "split") and len(act.people(state)) > 1:
        if act.share == "split" and act.verb == "xp":
            yield _line(act, act.amount, act.who, "split")
            return
        readings = [_line(act, act.amount, act.who)]
        readings += [_line(act, act.amount, act.who, "split")] if act.verb == "xp" else []
        raise Unclear("Is that much for each of them, or shared among them?", *readings)
    if act.share == "total" and act.verb == "xp":
        lines = _line(act, act.amount, act.who), Line(act.who.label, f"set xp {act.amount}")
        raise Unclear("Is that the award, or all that they have?", *lines)
    if not act.counted:
        yield from [_line(act, act.amount, act.who)] * act.times
        return
    sign = SIGNS[act.verb]
    for who in act.people(state):
        already = max(0, sign * act.counted.pop((who, act.unit), 0))
        if already > act.amount * act.times:
            label = number_label(act.unit)
            state.warn(f"The rules make that {already} {label}, not {act.amount * act.times}.")
        elif rest := act.amount * act.times - already:
            yield _line(act, rest, act.own(state, who))


def _line(act: Act, amount: int, who: Who, *clauses: str) -> Line:
    if act.is_permanent and act.unit in ("hp", "max hp"):
        verb = "gain" if SIGNS[act.verb] > 0 else "lose"
        return act.line(f"{amount} max hp", verb=verb, who=who)
    if act.verb in ("damage", "heal", "xp"):
        return act.line(str(amount), *clauses, who=who)
    lasting = " permanent" if act.is_permanent else ""
    return act.line(f"{amount} {act.unit}{lasting}", *clauses, who=who)


def _stated(s: Sentence, found: Found, sign: int, verb: str = "", who: Who | None = None) -> bool:
    unit = s.unit(found)
    if not who and unit == "xp" and sign > 0:
        who = _awarded(s)
    elif not who and unit == "hp" and (sign > 0 or not s.verb):
        who = s.healed if sign > 0 else s.affected
    elif not (who or s.verb or s.is_named or verb) and unit in s.system.abilities:
        _refuse_if_the_patients(s, f"{'gain' if sign > 0 else 'lose'} {found['n']} {unit}")
    change(s, who or s.who, s.number(found), unit, sign, verb)
    s.acts[-1].is_permanent = bool(found.groupdict().get("lasting"))
    return True


def _refuse_if_the_patients(s: Sentence, said: str) -> None:
    """`Bertha heals Odo for 4, -1 Sta`."""
    if s.patient and s.patient != s.subject:
        lines = (Line(who.label, said) for who in (s.patient, s.who))
        raise Unclear("Say whose score changes.", *lines)


def _awarded(s: Sentence) -> Who:
    """`1 xp to Odo` names its subject last."""
    if not s.subject and re.search(rf"\b(?:to|for) {MARK}", s.segment.text):
        s.has_stray_opening = False
    return s.who_or_party


@forms.verb(
    "gain get earn receive regain recover heal restore add win score bag",
    f"(?:back )?{_AMOUNT}{_LASTING}(?: of (?:his|her|their)(?: burnt| burned| lost)?)? {{stat}}",
)
@forms.passive("award give grant heal restore", f"(?:for )?{_AMOUNT} {{stat}}")
@forms.verb("raise increase", "{stat} by {n}")
@forms.verb("get", "(?:his|her) {n} {stat} back")
@forms.bare("(?:bonus|extra) {n} (?P<stat>xp)")
@forms.bare(r"\+?{n} (?P<stat>xp) (?:bonus|extra)")
@forms.verb("take", "{n} (?P<stat>xp)(?! from {name}| off)")
@forms.verb("pick", f"up {_AMOUNT} {{stat}}")
def gained(s: Sentence, found: Found) -> bool:
    return _stated(s, found, 1)


@forms.verb("award give grant", f"{_AMOUNT} (?P<stat>xp)")
@forms.verb("award give grant", f"{{who}} {_AMOUNT} {{stat}}")
@forms.bare(f"(?:I (?:give|gave|award(?:ed)?|hand(?:ed)? out)|that'?s) {_AMOUNT} (?P<stat>xp)")
@forms.bare(
    f"(?:(?:session |the )?award is|(?:that |the )?(?:fight|encounter|session) (?:was |is )?worth) "
    f"{_AMOUNT} (?P<stat>xp)"
)
@forms.bare(f"I (?:give|gave|award(?:ed)?) {{who}} {_AMOUNT} {{stat}}")
def awarded(s: Sentence, found: Found) -> bool:
    who = s.person(found) if "who" in found.groupdict() else None
    is_judges = not s.subject or s.subject.is_common or (s.verb == "award" and not who)
    return is_judges and _stated(s, found, 1, who=who)


@forms.verb("get earn", "(?:{n} (?:extra|more)|an extra (?P<m>\\d+))")
def further_xp(s: Sentence, found: Found) -> bool:
    """`2 xp each, Odo gets 1 extra`."""
    earlier = s.latest_effect
    if not (s.is_named and earlier and earlier.verb == "xp"):
        return False
    return change(s, s.who, s.number(found, "n" if found["n"] else "m"), "xp", 1)


@forms.phrase("(?:spell)?burn(?:ed|t)$")
def was_burnt(s: Sentence, found: Found) -> bool:
    """`-2 luck (burnt)`, which `signed` has seen to."""
    act = s.acts[-1]
    return s.segment.joint == "(" and not act.jotted and act.unit not in ("", "hp", "xp")


@forms.verb("split share divide", "(?:out |up )?{n} (?P<stat>xp)")
def shared(s: Sentence, found: Found) -> bool:
    _stated(s, found, 1)
    s.acts[-1].share = "split"
    return True


@forms.verb("lose drop forfeit", f"{{more}}-?{{n}}(?: more)?{_LASTING} {{stat}}")
@forms.verb("take suffer get", f"{{more}}{{n}}{_LASTING} {{ability}} (?:damage|drain|loss)")
@forms.verb("take suffer get", "-{n} (?:to )?{stat}")
@forms.passive("drain dock", "(?:of |for )?{n} {stat}")
@forms.verb("damage", "{n} {ability}")
@forms.verb("lower reduce decrease", "{stat} by {n}")
@forms.bare("(?:an? )?(?P<lasting>permanent )?loss of {n} {stat}")
def lost(s: Sentence, found: Found) -> bool:
    return _stated(s, found, -1)


@forms.verb(
    "burn spend use expend pay sacrifice", f"(?:up )?{{more}}{{n}}(?: more)?{_LASTING} {{stat}}"
)
def burnt(s: Sentence, found: Found) -> bool:
    if s.unit(found) == "hp" and s.verb == "burn":
        return False
    return _stated(s, found, -1, "burn")


@forms.verb("burn spellburn lose", "{n} each (?:of|from) {ability}$")
def each_of_several(s: Sentence, found: Found) -> bool:
    """`burns 2 each of Str and Sta`."""
    others = [at for at, each in enumerate(s.ahead) if s.system.find_ability(each.text)]
    if not others or others != list(range(len(others))):
        return False
    for at in others:
        s.ahead[at] = s.ahead[at]._replace(text=f"{found['n']} {s.ahead[at].text}")
    return _stated(s, found, -1, "lose" if s.verb == "lose" else "burn")


@forms.outsider("grant give", f"{{who}} {_AMOUNT}{_LASTING} {{ability}}")
@forms.outsider("grant give", "{who} {n} (?P<stat>hp)(?= back)")
def granted(s: Sentence, found: Found) -> bool:
    if s.subject:
        return False
    s.meet_the_doer()
    s.outsider_acts_on(s.person(found))
    return _stated(s, found, 1, who=s.who)


@forms.outsider("drain sap steal take suck", "{n} {stat} (?:from|off|of|out of) {who}")
@forms.outsider("drain sap cost dock", "{who}(?: of| for)? {n} {stat}")
def drained(s: Sentence, found: Found) -> bool:
    s.outsider_acts_on(s.person(found))
    return _stated(s, found, -1, who=s.who)


@forms.bare(
    f"(?P<sign>[-+]){{n}}(?: (?:bonus|extra|more))?{_LASTING}(?: to)? {{stat}}"
    "(?P<burn> burn(?:ed|t)?)?"
)
@forms.bare("(?P<lasting>permanent) (?P<sign>[-+]){n}(?: to)? {stat}")
@forms.owned("{stat} (?P<sign>[-+]){n}")
@forms.bare("(?:bonus |extra |session )?(?P<stat>xp) (?P<sign>[-+]?){n}(?! to \\d)")
def signed(s: Sentence, found: Found) -> bool:
    sign = -1 if found["sign"] == "-" else 1
    # In `drops the ring (+1 Str)`, the figure describes the ring.
    is_of_gear = s.last and s.last.lots and s.last.verb != "use" and s.segment.joint == "("
    if is_of_gear and s.unit(found) in s.system.abilities and s.acts[-1].lots[-1].is_item:
        return False
    is_burnt = found.groupdict().get("burn") or re.search(r"(?i)\((?:spell)?burn", s.text.words)
    return _stated(s, found, sign, "burn" if is_burnt and sign < 0 else "")


@forms.owned(
    "(?P<own>his |her )?{stat}(?: is| was| goes| went)?(?P<lasting> permanently)? "
    "(?:(?P<up>up|ticks up|rises|rose|increase[sd]|raised)"
    "|down|drops|dropped|falls|fell|drained|reduced|lowered)(?: by)? {n}"
)
@forms.bare("(?:(?P<up>up)|down) {n} {stat}")
def moved(s: Sentence, found: Found) -> bool:
    # With anybody else on the line, `his` could be theirs.
    is_alone = len(s.text.names.people) == 1 and not s.follows_a_stranger
    if found.groupdict().get("own") and not is_alone:
        return False
    return _stated(s, found, 1 if found["up"] else -1)


@forms.bare("{n} {stat} (?P<how>lost|drained|drain|damage|burn|burned|burnt|spent|used)")
@forms.owned("{stat} (?P<how>burn|burned|burnt|spent|lost|gained|regained) {n}")
@forms.bare("{n} {stat} (?P<how>gained|regained|recovered|restored|healed|back|awarded|earned)")
def told_after(s: Sentence, found: Found) -> bool:
    how = found["how"].lower()
    if how.startswith(("burn", "spent", "used")):
        return _stated(s, found, -1, "burn")
    return _stated(s, found, -1 if how.startswith(("lost", "drain", "damage")) else 1)


@forms.phrase("(?:for|costing|costs?|using) {n} {stat}")
def at_a_cost(s: Sentence, found: Found) -> bool:
    """`casts Sleep for 2 mana`."""
    is_pool = s.unit(found).replace(" ", "_") in s.system.all_pools
    return is_pool and s.acts[-1].has_own_numbers and _stated(s, found, -1)


def _refuse_an_exception(s: Sentence, found: Found) -> None:
    """In `XP: 2 (Hob 1)`, Hob may get 1 or 3."""
    earlier = s.latest_effect
    is_extra = re.search(r"(?i)\+|more|another|bonus|extra|additional", s.segment.text)
    follows_all = earlier and earlier.verb == "xp" and earlier.who.label == "party"
    later = re.search(f"(?:to|for) ({MARK})", found.string)
    who = s.text.names[later[1]] if later else s.subject if s.is_named else None
    if follows_all and who and who.label != "party" and not is_extra:
        raise Unclear(
            f"Is {who.typed}'s {found['n']} XP on top of the party's award, or in its place? "
            f"Type `+{found['n']} xp`, or `everyone but {who.typed}`."
        )


@forms.phrase(
    "(?:(?:so|as) (?:does|did|do)|(?:along|together) with|same for|ditto|likewise) {who}$"
)
@forms.phrase("{who} (?:too|likewise|as well|the same)$")
def likewise(s: Sentence, found: Found) -> bool:
    act = s.acts[-1]
    if (
        len(s.acts) > 1
        or act.write is not _write
        or act.share
        or s.patient not in (None, s.subject)
    ):
        return False
    return s.add(replace(act, who=s.person(found)))


@forms.bare(f"{_AMOUNT}{_LASTING}(?: of)? {{stat}}")
def unsigned(s: Sentence, found: Found) -> bool:
    """Only experience is sure to go up. Anything else follows the verb ahead of it."""
    unit, last = s.unit(found), s.last
    # `loses 20 gp and 100 xp` is a loss of both, and with a comma may be either.
    if unit == "xp" and not (last and last.jotted == "lose"):
        _refuse_an_exception(s, found)
        return _stated(s, found, 1)
    if unit == "xp" and s.segment.joint == "and":
        return _stated(s, found, -1, who=s.who_or_party)
    if unit == "hp" and s.aim in ("harm", "heal", "dealt"):
        if s.aim == "dealt" and not s.patient:
            return s.add(Act(s.who, ""))
        return _stated(s, found, 1 if s.aim == "heal" else -1)
    if last and last.verb in SIGNS and (last.unit or s.segment.joint == "and") and unit != "xp":
        is_given_up = last.verb in ("burn", "spend")
        return _stated(s, found, SIGNS[last.verb], "burn" if is_given_up else "")
    if last and last.has_own_numbers and unit.replace(" ", "_") in s.system.all_pools:
        return _stated(s, found, -1)
    name, amount = s.who_or_party.label, s.number(found)
    down, up = (
        (f"damage {amount}", f"heal {amount}")
        if unit == "hp"
        else (f"lose {amount} {unit}", f"gain {amount} {unit}")
    )
    raise Unclear(
        f"Is {amount} {number_label(unit)} lost, gained or left?",
        *(Line(name, said) for said in (down, up, f"set {unit} {amount}")),
    )


@forms.bare(
    r"(?:\w+ )?xp(?: awards?| awarded| earned| gained| tonight| today| this session)?"
    r"(?P<why> (?:for|from) {words})?$"
)
def xp_heading(s: Sentence, found: Found) -> bool:
    if not (s.ahead and s.is_inert("for" + found[0].lower().replace("xp", ""), is_phrase=True)):
        return False
    s.heading, s.cause = "xp", (found["why"] or "").strip()
    return True


def _is_a_roll(s: Sentence, rest: str) -> bool:
    """The 17 of `hits Odo, 17, 4 damage`."""
    after = s.ahead[0].text if s.ahead and s.ahead[0].joint == "," else ""
    is_followed = re.match(r"(?i)\d+ (?:damage|hp)$|miss|hits?$", after)
    return bool(is_followed or re.match(r" (?:to hit|vs|against)\b", rest))


@forms.bare(r"(?P<sign>[-+]?){n}(?: more| points)?")
@forms.bare(r"another (?P<sign>){n}")
def figure(s: Sentence, found: Found) -> bool:
    """`XP: Odo 2`, `Odo takes 3, Pip 2`, and `Odo -3`, which can only be hit points."""
    amount, sign = s.number(found), {"-": -1, "+": 1, "": 0}[found["sign"]]
    earlier = s.latest_effect
    rest = found.string[found.end() :]
    if (
        sign
        and re.match(r" (?:to|on|vs|against|for|until|with) (?![^ -~])", rest)
        and s.heading != "xp"
    ):
        return False
    if not sign:
        _refuse_an_exception(s, found)
    if s.heading == "harm" and s.is_named and sign <= 0:
        return change(s, s.who, amount, "hp", -1)
    if s.heading == "xp" and (not earlier or s.is_named):
        return change(s, s.who_or_party, amount, "xp", sign or 1)
    is_further = (
        s.is_named or s.segment.joint in ("and", "then") or re.match(f" (?:to|for) {MARK}", rest)
    )
    if earlier and earlier.unit and earlier.verb in SIGNS and is_further:
        # `Odo and Pip take 5 and 2` may be one figure for each.
        if not s.is_named and " and " in earlier.who.label and found[0].strip().isdigit():
            return False
        who = s.who if s.is_named else earlier.who
        return change(
            s,
            who,
            amount,
            earlier.unit,
            sign or SIGNS[earlier.verb],
            earlier.verb if not sign else "",
        )
    if s.is_owed_a_figure and _is_a_roll(s, rest):
        return False
    if s.is_owed_a_figure and not (sign and (sign > 0) != (s.aim == "heal")):
        return change(s, s.affected, amount, "hp", 1 if s.aim == "heal" else -1)
    # In `Odo -5 gp, Pip -3`, the second figure is of the same goods.
    is_apart = earlier and earlier.jotted and (rest or s.segment.joint in ("then", ";"))
    is_of_goods = earlier and (earlier.verb == "use" or (earlier.lots and not is_apart))
    if sign and s.is_named and not is_of_goods and (sign < 0 or not rest):
        if not (s.ahead or rest):
            guess_hit_points(s, found)
        return change(s, s.who, amount, "hp", sign)
    if sign > 0 and earlier and earlier.lots and head_of(earlier.lots[-1].name) == "potion":
        return earlier.verb == "use" and change(s, s.affected, amount, "hp", 1)
    if sign < 0 and s.aim == "harm" and not earlier:
        return change(s, s.affected, amount, "hp", -1)
    return False
