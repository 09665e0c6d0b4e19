"""Nouns that are surely things to carry, and nouns that surely are not. Most words are neither."""

from sheetgen._model.words import singular


def _nouns(text: str) -> frozenset[str]:
    return frozenset(map(singular, text.split()))


VALUABLES = _nouns("""
    gem gemstone jewel jewelry jewellery ruby emerald sapphire diamond pearl opal garnet amethyst
    topaz agate onyx jade amber jasper quartz turquoise moonstone bloodstone citrine zircon peridot
    tourmaline aquamarine carnelian lapis obsidian malachite spinel beryl coral jet crystal stone
    ring necklace bracelet armband armlet anklet earring brooch pendant amulet torc torque crown
    circlet tiara diadem medallion locket chalice goblet cup idol statue statuette figurine bar
    ingot nugget candlestick candelabra tapestry painting pelt fur tusk sceptre scepter orb mask
    plate platter urn vase bowl censer reliquary relic coin trinket bangle coronet
""")
#: Using one of these uses it up.
CONSUMABLES = _nouns("""
    potion elixir philtre philter draught salve ointment antidote antitoxin tonic poultice herb
    scroll torch candle oil flask vial phial dose ration food meal bread cheese jerky apple berry
    mushroom water wine ale beer brandy bottle arrow bolt quarrel bullet stone dart spike piton
    nail caltrop bandage chalk incense powder dust poison acid bomb match wolfsbane garlic pill
""")
WRAPPERS = _nouns("purse pouch bag sack chest coffer box strongbox casket pile stack heap cache")
ARMS = _nouns("""
    sword blade dagger knife axe mace hammer spear bow crossbow club sling flail whip pike halberd
    lance scimitar sabre saber cutlass rapier shield buckler helm helmet
""")
_OTHERS = _nouns("""
    staff wand rod weapon armor armour mail breastplate
    gauntlet glove bracer greave boot shoe sandal slipper cloak cape
    robe hat cap hood belt girdle coat tunic clothes clothing blanket bedroll tent rope chain cord
    hook pole ladder lantern lamp tinderbox flint steel mirror key keyring lockpick pick tool kit
    crowbar shovel spade pickaxe chisel saw file net map chart letter note book tome grimoire
    spellbook journal diary ledger parchment paper ink quill tablet deed pass seal signet symbol
    talisman charm token badge banner flag horn flute drum harp lute bell whistle pipe spyglass
    telescope lens compass hourglass backpack pack satchel quiver case scabbard waterskin wineskin
    jar jug keg barrel cask pot pan kettle bucket basket cage comb skull bone tooth teeth fang claw
    scale feather egg hide skin eye heart shard fragment rune sphere cube horseshoe dice deck card
    doll carpet rug cloth silk spice manacle shackle lock padlock saddle
    pitchfork cleaver trowel razor scythe sickle hoe mallet cudgel tongs shears
    cart wagon boat canoe raft supplies twine soap sledge bead pin
""")
ANIMALS = _nouns("mule horse pony donkey dog goat chicken hen pig ox")
THINGS = VALUABLES | CONSUMABLES | WRAPPERS | ANIMALS | ARMS | _OTHERS

WORN = _nouns("""
    armor armour mail breastplate helm helmet hat cap hood cloak cape robe coat tunic boot shoe
    sandal slipper glove gauntlet bracer greave belt girdle ring amulet necklace circlet mask
""")
PAIRED = _nouns("""
    boot shoe sandal slipper glove gauntlet bracer greave earring bracelet armband anklet manacle
    shackle dice lens
""")

#: Words of the rules. A game's abilities and pools count too.
RULES_WORDS = _nouns("""
    level lvl ac hp xp damage dmg health healing save bonus penalty modifier initiative attack hit
    crit critical fumble action turn round advantage disadvantage speed language spell skill feat
    point wound injury scar condition corruption taint curse disease experience die check roll
    patron familiar class rank title alignment surprise infravision darkvision slot
""")
#: What a sum of money may be called.
PAYMENTS = _nouns("""
    reward share cut bounty wage pay payment fee toll tax tithe fine bribe tip rent winnings profit
    prize refund loan advance gift donation loot treasure hoard haul fare ransom dues
    stipend allowance salary pension
""")
REGARD = _nouns("trust respect favor favour confidence loyalty attention friendship gratitude")
BEINGS = _nouns("""
    friend ally enemy follower body corpse prisoner survivor guard goblin orc ogre troll bandit
    cultist skeleton zombie ghoul wolf spider gnoll kobold hobgoblin beastman wight dragon snake
    bear rat giant merchant priest chief man woman
""")
_NOT_CARRIED = _nouns("""
    change debt total rest room board lodging night day week month stay passage training service
    information rumor rumour news clue hint idea feeling sense nerve temper mind way track trail
    footprint patience courage reputation fame glory control consciousness balance footing grip
    sight memory faith
    hope time lead watch cover aim shelter refuge look breath break nap bath swim chance risk
    charge command job quest mission offer deal oath vow bet fight battle duel contest race game
    argument blame nothing none something anything it them one more less lot other stuff thing
    everything door stair staircase step trap pit tunnel corridor exit entrance path road route
    bridge chamber cave crypt tomb temple shrine altar tower dungeon lair camp town village inn
    tavern shop well river lake wall floor ceiling lever sarcophagus arm leg
    hand finger ear nose ankle knee wrist foot toe head life blow fall tumble beating vision dream
    blessing access entry drink dinner lunch supper breakfast
    silence freedom audience ground insight knowledge power ability immunity resistance
    left right up down out away
    magical nonmagical enchanted unidentified masterwork mundane heavy rusty silver
    sold bought stolen taken
""")
NOT_THINGS = PAYMENTS | REGARD | BEINGS | _NOT_CARRIED
