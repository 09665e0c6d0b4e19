"""The verbs of DCC's core rules."""

from sheetgen._engine import belongings, health
from sheetgen._engine.game import Game
from sheetgen._engine.phases import OutOfTurn
from sheetgen._engine.verbs.amounts import COINS, ITEMS, goods_of, points
from sheetgen._model import coins
from sheetgen._model.character import DYING, Character
from sheetgen._model.dice import check_face
from sheetgen._model.problems import Mistake
from sheetgen._model.words import capital, listing, suggest, unquoted, whole_number
from sheetgen._parse.grammar import Clause, Order, examples_of, flag, number, text, verb
from sheetgen._systems.dcc.character import DccCharacter, DccSpell, dcc
from sheetgen._systems.dcc.numbers import Numbers
from sheetgen._systems.spells import LEVEL, SPELL, USING, read_scroll

PHYSICAL = ("strength", "agility", "stamina")
LOST = flag("lost", "(?:and |spell )?lost(?: it)?")
FAILED = flag("failed", "fail(?:s|ed|ure)?")
WORKED = flag("success", "succe(?:ss|eds|eded)|ok")
BURN = points(
    "burn 2 strength", "(?:(?:spell)?burn(?:s|t|ed|ing)? |(?:and )?(?=[0-9]))", only_abilities=True
)
LOSE = points("lose 1 agility permanent", "(?:loses? |-)", only_abilities=True)
ROLL = number("11", "#")
MERCURIAL: Clause[tuple[int | None, str]] = Clause(
    'mercurial 42 "In a whisper"',
    r"mercurial:?(?: (-?\d+))?(?: (.+))?",
    lambda found, _: (whole_number(found[1]) if found[1] else None, unquoted(found[2] or "")),
)
EFFECT = text('"its effect"', '(".*")')
TEXT = text("Goat's eyes")
_GOLD_PER_POINT = 50
_CHECK = {"clauses": (FAILED, WORKED), "comma_before": "fail"}


def _fail(game: Game, who: DccCharacter, order: Order) -> str:
    if FAILED in order and who.class_ == "cleric":
        who.disapproval += 1
    return ", and failed" if FAILED in order else ""


def _as_cleric(game: Game, who: Character, order: Order, deed: str) -> None:
    if who.class_ != "cleric":
        game.warn(f'{who.called} is no cleric, and only a cleric can "{order.verb.name}".')
    game.tell(who, f"{deed}{order.why}{_fail(game, dcc(who), order)}")


@verb(
    "cast",
    "Only a lost spell, a cleric's failure, spellburn or a scroll changes the sheet",
    "cast Sleep, lost, burn 2 strength",
    "cast Blessing, failed",
    "cast Web, using Scroll of Web",
    details=SPELL,
    clauses=(LOST, FAILED, WORKED, USING, BURN),
    comma_before=r"using |lost$|failed$|burn \d",
)
def cast(game: Game, who: DccCharacter, order: Order) -> None:
    spell = who.find_spell(order[SPELL])
    name = spell.name if spell else capital(order[SPELL])
    burnt = listing(each.label for each in order.all(BURN))
    how = f" by burning {burnt}" if burnt else ""
    if USING in order:
        how += read_scroll(game, who, order)
    elif not spell:
        known = [each.name for spells in who.spells.values() for each in spells]
        game.warn(
            f'{who.called} does not know "{name}". '
            f"{suggest(name, known, 'Add a `learn` line above.')}"
        )
    elif name in who.lost_spells and not burnt:
        game.warn(f"{who.called} has lost {name} for the day, and can cast it only with spellburn.")
    for each in order.all(BURN):
        health.lose_points(
            game, who, each.name, each.amount, "permanent" if each.permanent else "burn"
        )
    if USING not in order:
        how += _fail(game, who, order)
    if LOST in order and USING not in order:
        if who.class_ == "cleric":
            game.warn("A cleric loses no spell by failing. Type `failed` to raise disapproval.")
        who.lost_spells += [name] * (name not in who.lost_spells)
        how += ", and lost it for the day"
    game.tell(who, f"cast {name}{order.why}{how}")


@verb(
    "learn",
    "Adds a spell to the sheet",
    'learn Sleep, level 1, mercurial 42 "In a whisper"',
    details=SPELL,
    clauses=(LEVEL, MERCURIAL, EFFECT),
    synonyms=("learned", "learnt"),
    comma_before=r"level \d|mercurial ",
)
def learn(game: Game, who: DccCharacter, order: Order) -> None:
    spell, numbers = who.find_spell(order[SPELL]), Numbers(game.system, who)
    if spell and MERCURIAL not in order:
        game.warn(f"{who.called} knows {spell.name} already.")
        return
    if not spell:
        highest = numbers.max_spell_level if numbers.spell_ability else 0
        level = next(iter(order.all(LEVEL)), 1 if highest <= 1 else None)
        if level is None or not 1 <= level <= 5:
            raise Mistake(f"Give the spell's level, from 1 to 5. {examples_of(order.verb)}")
        if level > highest:
            limit = f"spells up to level {highest}" if highest else "no spells"
            game.warn(f"{who.called} can learn {limit}.")
        spell = DccSpell.model_construct(name=capital(order[SPELL]))
        who.spells.setdefault(level, []).append(spell)
    spell.mercurial, spell.note = order.get(MERCURIAL) or (None, "")
    spell.note = spell.note or order.get(EFFECT) or ""
    game.tell(who, f"learnt {spell.name}{order.why}", "learning")


@verb(
    "lay on hands",
    "A failure raises disapproval. Log what it heals with `heal`",
    "lay on hands, failed",
    synonyms=("lay hands", "laid on hands"),
    **_CHECK,
)
def lay_on_hands(game: Game, who: Character, order: Order) -> None:
    _as_cleric(game, who, order, "laid on hands")


@verb(
    "turn unholy",
    "A failure raises disapproval",
    "turn unholy, failed",
    synonyms=("turn undead",),
    **_CHECK,
)
def turn_unholy(game: Game, who: Character, order: Order) -> None:
    _as_cleric(game, who, order, "called on the unholy to turn")


@verb("sacrifice", "Each 50 gp lowers disapproval by 1", "sacrifice 50 gp", clauses=(COINS, ITEMS))
def sacrifice(game: Game, who: DccCharacter, order: Order) -> None:
    if not (offered := goods_of(order)):
        raise Mistake(f"Say what is given up. {examples_of(order.verb)}")
    given, rates = belongings.take(game, who, offered), game.system.rates
    value = coins.worth(given.coins, rates)
    value += sum(coins.worth(item.worth, rates) * item.count for item in given.items)
    who.disapproval = max(1, who.disapproval - value // (_GOLD_PER_POINT * rates["gp"]))
    game.tell(who, f"sacrificed {given or 'nothing'}{order.why}", "cost")


@verb(
    "corruption", "A lasting mark of magic", "corruption Goat's eyes", details=TEXT, takes_all=True
)
def corruption(game: Game, who: DccCharacter, order: Order) -> None:
    who.corruption.append(capital(order[TEXT]))
    game.tell(who, f"suffered corruption: {order[TEXT]}", "injury")


def check_body(who: Character, order: Order) -> None:
    if ROLL in order:
        check_face(order[ROLL], 20)
    if who.status != DYING:
        raise OutOfTurn(
            f"{who.called} is not dying, with {who.hp.current} HP. Check the lines above."
        )


@verb(
    "body roll",
    "The d20 for someone dying. Above their Luck is death",
    "body roll 11, lose 1 agility permanent",
    details=ROLL,
    clauses=(LOSE,),
    synonyms=("roll the body", "roll body"),
    comma_before="lose |burn ",
)
def body_roll(game: Game, who: Character, order: Order) -> None:
    check_body(who, order)
    luck = who.score("luck")
    game.tell(who, f"rolled {order[ROLL]} for the body, against Luck {luck}")
    if order[ROLL] > luck:
        health.die(game, who, order.reason)
        return
    losses = order.all(LOSE)
    if not losses and not order.by_ruling and who.abilities:
        raise Mistake(
            f"{who.called} lives, at a price. Add `, lose 1 agility permanent`, with "
            f"{listing(PHYSICAL, 'or')} as a d3 decides."
        )
    if [(each.name in PHYSICAL, each.amount, each.permanent) for each in losses] != [
        (True, 1, True)
    ] and losses:
        game.warn("Surviving costs exactly 1 Strength, Agility or Stamina, and it is permanent.")
    for each in losses:
        health.lose_points(
            game, who, each.name, each.amount, "permanent" if each.permanent else "lose"
        )
        game.tell(who, f"lost {each.label}", "injury")
    health.add_hp(game, who, 1)


VERBS = (cast, learn, lay_on_hands, turn_unholy, sacrifice, corruption, body_roll)
