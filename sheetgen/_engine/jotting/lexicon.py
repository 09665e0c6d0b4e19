"""The English that jottings are made of: verbs in any tense, numbers and small words."""

import re
from functools import cache

from sheetgen._model.lazy import lazy_regex
from sheetgen._model.words import word_set

_IRREGULAR = """
    blow:blew,blown become:became bind:bound bite:bit,bitten bleed:bled break:broke,broken
    bring:brought
    build:built burn:burnt buy:bought catch:caught come:came deal:dealt dig:dug do:did,done
    draw:drew,drawn
    drink:drank,drunk eat:ate,eaten fall:fell,fallen feed:fed fight:fought find:found flee:fled
    forget:forgot,forgotten freeze:froze,frozen get:got,gotten give:gave,given go:went,gone
    have:has,had hear:heard hide:hid,hidden hold:held keep:kept lay:laid learn:learnt leave:left
    lend:lent light:lit lose:lost make:made meet:met pay:paid repay:repaid rend:rent ride:rode
    run:ran see:saw,seen sell:sold send:sent shake:shook,shaken shoot:shot slay:slew,slain
    sling:slung sleep:slept sneak:snuck speak:spoke spend:spent spellburn:spellburnt stand:stood
    steal:stole,stolen sting:stung strike:struck swim:swam swing:swung take:took,taken tell:told
    tear:tore,torn throw:threw,thrown wake:woke wear:wore,worn win:won withdraw:withdrew
    teach:taught
    creep:crept leap:leapt think:thought write:wrote,written beat:beaten smite:smote,smitten
"""
_PASTS = {verb: pasts.split(",") for verb, pasts in re.findall(r"(\w+):(\S+)", _IRREGULAR)}
_UNCHANGED = word_set("hit crit cast cut put hurt set split read let cost beat")

_DOUBLES = re.compile("[^aeiou][aeiou][^aeiouwxy]$")

_SMALL = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen
"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: at for at, word in enumerate(_SMALL.split())}
NUMBERS |= {word: 10 * at for at, word in enumerate(_TENS.split(), 2)}
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"

PREPOSITIONS = (
    "from|for|because|by|in|into|inside|on|onto|at|to|with|without|off|down|under|behind|beneath"
    "|near|during|after|before|while|when|via|over|through|across|against|as|outside|past|around"
    "|along|among|between|upon|towards?|due to|thanks to|out of|using|vs|until|till|so|since"
    "|courtesy of"
)
FOUND_THERE = "hidden|sewn|buried|tucked|wedged|concealed"
#: These can open a remark about where goods came from, or went.
PARTICIPLE = (
    "(?:picked|stolen|taken|found|looted|won|earned|recovered|given|paid|handed|lifted"
    f"|{FOUND_THERE})"
)
DETERMINERS = "an?|the|his|her|their|its|my|our|some"
BODY = "face|head|gut|knee|back|shoulder|leg|arm|neck"
DAMAGE_KINDS = "fire|cold|acid|lightning|falling|poison|necrotic"
LIMBS = "arm|leg|hand|foot|wrist|ankle|nose|jaw|ribs?|finger|eye|ear|toe"
#: They say when or how, and change nothing.
ADVERBS = (
    "again|too|also|as well|now|today|tonight|overnight|yesterday|later|finally|instantly|back"
    "|outright|successfully|first|last night|(?:this|that|next|the next) (?:morning|evening|session"
    "|day|night|time|fight|battle|combat)|temporar(?:y|ily)|temp|so far|anyway|unseen|quietly"
    "|safely|afterwards?|somehow|upstairs|downstairs|nearby|just in (?:case|time)|doing (?:it|so)"
)
CONDITIONS = word_set("""
    poisoned diseased cursed blinded blind deafened deaf paralyzed paralysed charmed stunned
    frightened afraid scared terrified asleep sickened sick ill exhausted fatigued petrified
    entangled webbed slowed hasted invisible blessed confused dazed drunk infected nauseated
    weakened enfeebled possessed dominated mute silenced enlarged shrunk starving feverish
    hypnotized hypnotised mesmerized mesmerised enthralled geased polymorphed insane panicked
""")
#: Said of an affliction, these mean that there is none.
PUT_TO_SLEEP = lazy_regex(
    r"(?i)\b(?:from|by|under) (?:\S+ ){0,3}(?:spell|magic|gas|poison|potion|enchantment|curse)\b"
    r"|[(,] ?(?:sleep )?(?:spell|magic|gas)\)?$"
)
#: `paid` is then more likely what they were than what they did.
FOR_A_JOB = lazy_regex(
    r"(?i)\bpaid [\d,]+ ?[a-z]+(?: each)? (?:reward|bounty|for (?:the (?:job|quest)|our trouble"
    r"|(?:kill|slay|escort|rescu|guard|clear|sav|find|return)ing))\b"
)
IS_OVER = (
    r"(?i)(?:^| )(?:ends|ended|(?:w[eo]\w+|is|now) (?:off|over)|(?:has|is|now) (?:healed|gone)"
    r"|cured|lifted|cleared|unchanged|none)$"
)
#: What a creature or a trap does to someone.
HARMING = """
    hit strike stab slash bite claw sting shoot maul gore crush smash slam bash club whack smack
    punch kick cut slice hack spear impale skewer pierce burn scorch singe blast zap shock freeze
    rend rake chomp peck trample squeeze constrict wound hurt damage injure nick graze clip crit
    backstab tag catch get whip lash throttle choke scald electrocute smite swipe scratch nail
    clobber pummel batter thump wallop gash savage fry roast splash drain attack pinch gnaw nip
    stomp butt swat jab prick bludgeon strangle sear mangle pound pelt slug chill
    hug engulf ram gouge lacerate flatten cleave smother buffet
"""
#: A remark that has one of these as its verb may hold an effect, so it is never passed over.
EFFECTFUL = """
    take suffer lose gain get heal regain recover die kill slay drop give hand pay spend buy sell
    steal find loot pick use drink eat break snap shatter destroy ruin melt burn spellburn cast
    learn rest camp level join retire cure drain equip wear bandage stabilize stabilise bleed
    receive earn keep split share divide owe fail misfire backfire fumble faint drown
    leave lend borrow trade swap consume quaff revive raise reset restore identify refund
"""
#: These turn, scale or weaken what the line says.
HEDGES = word_set("""
    not never no half halved double doubled triple each apiece per except instead unless if maybe
    perhaps probably possibly almost nearly would could might should will won't wouldn't didn't
    doesn't don't isn't wasn't can't cannot same ditto minus plus less twice thrice only max
    maximum permanent permanently perm unconscious ko ko'd todo tbd undo retcon oops ignore
    absorbed absorbs negated reduced or everything
""")
STATES = word_set("dead dying death unconscious down out prone broken gone empty full stable")


@cache
def inflections(verb: str) -> tuple[frozenset[str], frozenset[str]]:
    """The verb's present forms, and its past ones."""
    stem = verb.removesuffix("e")
    stems = {stem, verb + verb[-1]} if _DOUBLES.search(verb) else {stem}
    has_y = verb.endswith("y") and verb[-2] not in "aeiou"
    third = verb + "es" if verb.endswith(("s", "sh", "ch", "x", "o")) else verb + "s"
    present = {verb, verb[:-1] + "ies" if has_y else third, *(each + "ing" for each in stems)}
    regular = [verb[:-1] + "ied"] if has_y else [each + "ed" for each in stems]
    return frozenset(present), frozenset(
        [*regular, *_PASTS.get(verb, ()), *([verb] if verb in _UNCHANGED else ())]
    )


@cache
def spellings(verbs: str) -> frozenset[str]:
    return frozenset(
        form for verb in verbs.split() for forms in inflections(verb) for form in forms
    )
