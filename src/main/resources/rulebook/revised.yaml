- title: Encumbrance
  chapter: Equipment
  when: [encumbrance=revised]
  rules: [revised.load.multiplier, revised.load.unencumbered, revised.load.levels]
  text: |
    You are unencumbered up to **half your Strength score times your capacity multiplier**, in pounds. The multiplier,
    male and female, is 3 and 2 if you are Small, 10 and 8 if Medium, 40 and 30 if Large, 150 and 120 if Huge, and 500
    and 400 if Gargantuan.

    Each further multiple of that limit is a degree of encumbrance. It costs speed, and gives a penalty to Strength and
    Dexterity attacks, checks and saves. Fifty coins weigh a pound.
  decided: >
    The document gives only the DC of 15 for three times the limit, so the rest of the table is Tablewright's, as is a
    multiplier of 1 for Tiny. More than six times the limit cannot be carried. The inventory shows the DC and the
    period.
  rulings: [revised.capacity-column]
  tables: [revised.encumbrance]

- title: Declaring your turn
  chapter: Turns
  when: [turns=revised]
  rules: [revised.turn.declare, revised.turn.initiative]
  text: |
    A round opens with declarations, from the lowest initiative to the highest, so the quick know what the slow intend.
    Declare one of: an **action**, a **move**, a **bonus action**, a **delay**, or nothing. After each of your turns,
    declare again for the next cycle.
  decided: A declaration fixes the kind of turn and not its target. If you drop it, you lose only that turn.
  rulings: [revised.initiative-rolls]

- title: Cycles
  chapter: Turns
  when: [turns=revised]
  text: |
    The initiative order repeats within a round, and each pass is a cycle. A turn holds one thing. Over the whole round
    you have one action, one bonus action, your speed, one reaction and one free use of an object, which goes with an
    action or a move.

    Each attack of an Extra Attack or Multiattack takes a turn of its own. There is no Dash.

    Whatever lasts "until your next turn", Dodge included, lasts until your first turn of the next round.
  decided: The round ends after a cycle in which nobody acts, delays or is still casting.

- title: Delay
  chapter: Turns
  when: [turns=revised]
  rules: [revised.turn.delay]
  text: |
    You can sit out the first cycle. When your turn comes in it, declare what you will do in the second.

- title: Moves and movements
  chapter: Movement
  when: [turns=revised]
  text: |
    A move takes a turn but not your action, and speed that you do not spend is kept for a later turn of the round.
    Disengage, Guard, Help, Hide and Stand Up are part of a move, and each costs half your speed.

    Whatever doubles your speed gives you a second move instead.

- title: Guard
  chapter: Defense
  when: [turns=revised]
  rules: [revised.turn.guard]
  text: |
    Spend half your speed and choose a creature within 5 feet. Until the round ends, add your proficiency bonus to your
    defense against its attacks, and to the Dexterity saves that it forces on you.

- title: Slow spells
  chapter: Turns
  when: [turns=revised]
  rules: [revised.turn.cast-*]
  text: |
    | Level cast | Takes effect |
    |---|---|
    | Cantrip, 1st, 2nd, or any bonus action or reaction | At once |
    | 3rd to 5th | One turn later |
    | 6th and higher | Two turns later |

    You pay for the spell when you start, spend the turns between on it, and pick its targets at the end.
  decided: |
    Damage while you are casting forces the same roll as damage to somebody who concentrates on a spell of that
    level. If you fail, or are incapacitated, the spell is lost.

- title: Initiative
  chapter: Turns
  when: [initiative=revised]
  text: |
    Initiative is a Dexterity, Intelligence or Wisdom check. Tablewright uses your best.

- title: The attack roll
  chapter: Attacks
  when: [attack-d20=revised]
  rules: [revised.attack.roll]
  text: |
    Roll two d20s and use the lower. That is not disadvantage. Only the total counts: a 1 can hit and a 20 can miss.
  decided: |
    Advantage and disadvantage add dice to the two. With advantage use the second highest, and with disadvantage the
    lowest.

- title: Advantage stacks
  chapter: Attacks
  when: [advantage=revised]
  text: |
    Sources of advantage and disadvantage cancel one for one. Each source that is left adds a d20 to the roll.

- title: Critical hits
  chapter: Damage
  when: [criticals=revised]
  rules: [revised.critical.*]
  text: |
    The damage dice decide what is critical, and a natural 20 does not. On a critical hit, each of the weapon's or the
    spell attack's dice that shows its maximum adds another die, which can do the same.

    Dice that only come with the hit, such as poison or Sneak Attack, never add more. Nor does damage from a failed save.
  decided: |
    A hit that a condition makes critical, such as one on a paralyzed target, gains one die, which can add more.
  rulings: [revised.critical-trigger]

- title: Armor
  chapter: Defense
  when: [armor=revised]
  text: |
    Medium armor adds half your Dexterity modifier to Armor Class, rounded up, and heavy armor adds half, rounded down.
    A negative modifier always counts in full.

    Against a **critical hit**, armor reduces the damage by its base Armor Class less 10, plus any magic bonus. Natural
    armor goes by the creature's Armor Class without Dexterity or shield:

    | Natural AC | 11-12 | 13 | 14-15 | 16 | 17-18 | 19 | 20-21 | 22 | 23-24 | 25+ |
    |---|---|---|---|---|---|---|---|---|---|---|
    | DR | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 |
  decided: The reduction covers every damage type, and comes off before resistance.

- title: Focus
  chapter: Creatures
  when: [focus]
  text: |
    Every character and creature has one focus, and adds its focus bonus there.

    | Focus | Adds to |
    |---|---|
    | Ability | Ability checks, initiative included |
    | Combat | Weapon attack rolls and Armor Class, but not damage reduction |
    | Magic | Spell attack rolls and spell save DCs |

    A creature's bonus is +1 up to challenge 6, +2 from 7, +3 from 15 and +4 from 23. A character's goes by level.
  decided: |
    Whoever has chosen no focus has Combat. Where there is no Armor Class, Combat adds to what takes its place.
  tables: [revised.character-focus]

- title: Saving throws
  chapter: Defense
  when: [saves=revised]
  text: |
    Every saving throw is made with advantage. A creature is proficient in all six, and adds its focus bonus to those
    that its stat block lists. A character adds the focus bonus to the saves of their class.
  rulings: [revised.save-advantage, revised.character-saves]

- title: Hit points
  chapter: Creatures
  when: [hit-points=revised]
  text: |
    Constitution adds nothing to hit dice. The highest ability modifier is added once instead, so most creatures have
    half to three quarters of their usual hit points.
  decided: A creature has at least 1 hit point. A maximum typed in from a paper character sheet stays as typed.

- title: Dropping to 0 hit points
  chapter: Dying
  when: [dying=revised]
  rules: [revised.dying.save, revised.dying.conscious*, revised.dying.instant-*]
  text: |
    There are no death saves. At 0 hit points you make up to three **DC 20 Constitution saves**, in this order.

    1. **To survive**, only if the damage was as much as your hit point maximum. If you fail, you die. If you succeed,
       you are unconscious.
    2. **To stay conscious.** While conscious at 0 hit points you have one action or one bonus action a round and no
       reaction, and moving takes that action.
    3. **To become stable.** If you fail, you gain a level of exhaustion. Repeat this save at the start of your first
       turn in every round.
  decided: |
    Conscious at 0 hit points, you cannot dodge, parry or block. A side loses when all of it is at 0 hit points,
    conscious or not.
  rulings: [revised.instant-death]

- title: Damage at 0 hit points
  chapter: Dying
  when: [dying=revised]
  rules: [revised.dying.damage, revised.dying.destabilize]
  text: |
    Damage at 0 hit points gives you one level of exhaustion for every two damage dice, and at least one. If you were
    stable, you are dying again.
  decided: Damage of as much as your hit point maximum still calls for the save to survive.

- title: Exhaustion and death
  chapter: Dying
  when: [dying=revised]
  rules: [revised.dying.exhaustion-six, revised.dying.death-toll, revised.dying.revivify]
  text: |
    At six levels of exhaustion you are unconscious, and at seven you die.

    Revivify brings you back stable and unconscious, at 0 hit points and six levels of exhaustion.

    After your third death, only True Resurrection, Wish or your god can bring you back.
  decided: |
    The lower levels work as in plain 5e, so from the third you have disadvantage on the saves that would steady you.

- title: Stabilizing and waking
  chapter: Dying
  when: [dying=revised]
  rules: [revised.dying.stabilize, revised.dying.rouse, revised.dying.wake*]
  text: |
    Regaining any hit points ends the dying. So does an ally's Wisdom (Medicine) check, against **DC 10, plus 3 for each
    level of exhaustion**.

    A stable character with no exhaustion wakes with 1 hit point after 1d4 hours. One with exhaustion stays unconscious
    until all of it is gone, unless a Medicine check against the same DC rouses them. If that check fails, nobody can
    try again until the patient has finished a long rest.
  decided: |
    A roused character is conscious at 0 hit points. Neither healing nor a check wakes anyone with six levels of
    exhaustion.

- title: Called shots
  chapter: Attacks
  when: [called-shots]
  rules: [revised.called-shot.*]
  text: |
    Name an effect and attack with disadvantage. A hit deals its damage and has the effect.

    | Effect | On a hit |
    |---|---|
    | Find a gap | The target's damage reduction does not count |
    | Hinder | Its next attack before the end of the next round has disadvantage |
    | Expose | The next attack on it has advantage |
    | Trip or drive back | It makes a saving throw, or falls prone or is pushed 5 feet |
    | Slow | Its speed is halved until its first turn of the next round |
    | Disarm or sunder | You also make that attempt on a weapon that it holds |
    | Something else | Whatever the DM allows |
  decided: |
    The save is a Strength save against 8 plus your whole bonus to hit. Expose lasts until the end of the next round. With one
    turn a round, Slow lasts through the target's next turn. The attempt to disarm or sunder has an attack roll of its
    own, without the disadvantage. Finding a gap does not get past a parry, a
    shield or block points. An attack cannot be both a called shot and an Aimed Strike.

- title: Two weapons and shield bashes
  chapter: Attacks
  when: [weapon-properties=revised]
  text: |
    To fight with two weapons, only one of them needs to be light. A shield can be the second weapon: it is an
    improvised one, and attacks with disadvantage unless it is a buckler or you have the Shield Master feat.
  decided: |
    A shield deals 1d4 bludgeoning damage and adds neither your proficiency bonus nor its own magic bonus. A buckler is
    light, and any other shield needs a light weapon in the main hand.

- title: Martial weapons
  chapter: Damage
  when: [weapon-properties=revised]
  rules: [revised.weapon.martial-advantage]
  text: |
    A martial weapon has advantage on its damage: roll its dice twice and keep the higher total.
  decided: |
    On equal totals, keep the set with more dice at their maximum. Only the kept set can make a hit critical, and dice
    that a critical hit adds are rolled once.

- title: Two damage types
  chapter: Damage
  when: [weapon-properties=revised]
  rules: [revised.weapon.damage-types]
  text: |
    A martial melee weapon has two damage types, and each attack deals one of them. Whoever buys a polearm picks its
    two. Where the target takes them differently, the one that hurts more is chosen for you, unless your standing
    choice is to be asked.
  decided: Cleaving is a physical type, and counts as slashing for resistance, immunity and vulnerability.
  tables: [revised.damage-types]

- title: Strength and Dexterity with weapons
  chapter: Attacks
  when: [weapon-properties=revised]
  text: |
    | Weapon | To hit | Damage |
    |---|---|---|
    | Melee or thrown | STR | STR |
    | Light, in melee or thrown | the better of STR and DEX, +1 | STR |
    | Bow, sling or spear-thrower | DEX | half STR |
    | Longbow with a pull | DEX | STR, up to the pull |
    | Crossbow or blowgun | DEX | no modifier |
  rulings: [revised.creature-weapons]
  decided: |
    Half STR is rounded down, so -1 stays -1. Darts and nets count as thrown. Claws, bites, spells and attacks that use
    a mental ability stay as they are listed.

- title: Light, heavy and versatile
  chapter: Attacks
  when: [weapon-properties=revised]
  text: |
    **Light** replaces finesse. A light weapon has +1 to hit and is drawn for nothing. Drawing any other takes your
    object interaction, so once that is spent you can attack only with light weapons and those in your hands.

    **Heavy** replaces two-handed. A heavy weapon takes both hands, and a Small creature attacks with it at a
    disadvantage. Every weapon that shoots ammunition takes both hands too, but for the hand crossbow.

    A **versatile** weapon in two hands has either its larger die or +1 to hit: each is an attack of its own on your
    turn. A Small creature that uses one in a single hand has disadvantage.
  decided: |
    Every finesse weapon is light, and every two-handed melee weapon is heavy. Bows and crossbows are heavy only if
    they are in plain 5e. A creature draws whatever its stat block needs.

- title: Bows and crossbows
  chapter: Attacks
  when: [weapon-properties=revised]
  rules: [revised.bow.*]
  text: |
    | Weapon | Damage | Shots | To load |
    |---|---|---|---|
    | Shortbow | 1d6 | 2 a round | |
    | Longbow | 1d8 | 1 a round | |
    | Hand crossbow | 1d4 | 1 in 2 rounds | 1 action |
    | Light crossbow | 1d8 | 1 in 2 rounds | 1 action |
    | Heavy crossbow | 1d12 | 1 in 4 rounds | 3 actions |

    A crossbow has +1 to hit within its normal range, and loading it takes a free hand. With the Crossbow Expert feat,
    your object interaction or bonus action loads a hand or light one.
  decided: A crossbow is loaded when a fight starts. Work on loading it is kept from round to round.

- title: Flail, lance and blowgun
  chapter: Attacks
  when: [weapon-properties=revised]
  rules: [revised.special.lance, revised.special.blowgun]
  text: |
    A **flail** has +1 to hit a target that holds a shield, or that the DM has marked as behind an ally's shield.

    A **lance** deals 2d8 on the first attack after you have ridden 20 feet or more. On foot it is heavy.

    A **blowgun**'s needle can be poisoned with an action. If it deals damage, the DM applies the poison.
  decided: The lance has no disadvantage at close quarters. Any 20 feet that you ride count as a charge.

- title: Net and whip
  chapter: Attacks
  when: [weapon-properties=revised]
  rules: [revised.special.net, revised.special.whip]
  text: |
    In place of your attack roll, the target makes an Acrobatics check against 8 + your bonus to hit. If it fails, you
    choose what happens. A **net** restrains or trips it; it escapes with an action and the same check. A **whip**
    grapples it, trips it or pushes it 5 feet. A whip reaches 15 feet, and can also attack as usual.
  decided: A helpless target fails the check. A whip that holds somebody cannot be used until it lets go.

- title: Setting a pike
  chapter: Attacks
  when: [weapon-properties=revised]
  rules: [revised.special.pike]
  text: |
    Setting a pike takes an action. After that, Ready an attack with it; a Polearm Master's is always ready. An enemy
    charges if it spends at least half its speed to come within reach. Against it the readied attack deals 2d10, and it
    must make a Strength save against 8 + your bonus to hit, or have speed 0 until the round ends.
  decided: |
    The pike stays set until you move, let go of it or are incapacitated. With no map, the DM is asked whether an enemy
    charged if its move was not entered.

- title: Unarmed strikes are weapons
  chapter: Attacks
  when: [weapon-properties=revised]
  text: |
    Whatever works with a melee weapon works with an unarmed strike. It can be the second weapon beside a light one.

- title: Weapon by weapon
  chapter: Attacks
  when: [weapon-proficiency=revised]
  text: |
    You learn weapons one at a time, and being trained in simple or martial weapons gives you none. Your class says
    how many you start with. Pick them from those that it allows in plain 5e. Racial weapons are extra.
  decided: |
    The starting numbers are ours. Until a character has picked its first weapon, it keeps the proficiencies that it
    had in plain 5e.
  tables: [revised.starting-weapons]

- title: Unarmed proficiency
  chapter: Attacks
  when: [weapon-proficiency=revised]
  text: |
    Unarmed strikes are a simple weapon with a proficiency of their own. A character who lacks it does not add their
    proficiency bonus to them.

- title: Grapple
  chapter: Maneuvers
  when: [maneuvers=revised]
  rules: [revised.maneuver.grapple]
  text: |
    In place of one attack, and with a free hand, pit your Strength (Grapple) against the target's Grapple or Acrobatics.
    If you win, it is grappled. You have disadvantage against a creature of any other size, and cannot grapple one that
    is two or more sizes larger.
  decided: With the plain 5e skill list, Grapple and Brawn both mean Athletics. A tie changes nothing.

- title: Shove
  chapter: Maneuvers
  when: [maneuvers=revised]
  rules: [revised.maneuver.shove]
  text: |
    In place of one attack, pit your Strength (Brawn) against the target's Brawn or Acrobatics. If you win, knock it prone
    or push it 5 feet away. A Large or bigger creature can push as far as its reach.

    You have advantage against a smaller creature and disadvantage against a larger one, and cannot shove one that is two
    or more sizes larger.

- title: Shove aside
  chapter: Maneuvers
  when: [maneuvers=revised]
  rules: [revised.maneuver.shove-aside]
  text: |
    In place of one attack, pit your Strength (Grapple), with disadvantage, against the target's Grapple or Acrobatics. If
    you win, move it 5 feet to another space within your reach. Size counts as for a shove.
  decided: The document only names the skill. The rest is the usual optional rule.

- title: Overrun
  chapter: Maneuvers
  when: [maneuvers=revised]
  rules: [revised.maneuver.overrun]
  text: |
    While moving, pit your Strength (Brawn) against the Brawn of an enemy beside you, with advantage if you are larger
    and disadvantage if you are smaller. If you win, your next move this round can pass through its space.
  decided: |
    The document only names the skill. The rest is the usual optional rule. It takes your bonus action, or your action
    if that is spent.

- title: Disarm
  chapter: Maneuvers
  when: [maneuvers=revised]
  rules: [revised.maneuver.disarm*]
  text: |
    In place of one attack, pit an attack roll against the target's Athletics or Acrobatics. The attack deals no damage.

    | You win by | The weapon |
    |---|---|
    | 1 to 5 | Falls at the target's feet |
    | 6 or more | Flies 1d6 squares, in a direction given by a d8 |

    With a free hand you can take disadvantage on the roll, and then catch the weapon if you win.
  decided: |
    The target keeps its weapon on a tie. The d8 counts clockwise from north. A caught weapon stays out of its owner's
    reach until the catcher falls. With no map, fetching one that flew away costs the distance in movement.

- title: Sunder
  chapter: Maneuvers
  when: [maneuvers=revised]
  rules: [revised.maneuver.sunder*]
  text: |
    In place of one attack, make a melee weapon attack on a weapon that an enemy holds.

    | Resilience DC | Wood or leather | Metal |
    |---|---|---|
    | Simple | 15 | 21 |
    | Martial | 18 | 24 |

    On a hit, roll damage. If it is as much as the most that the struck weapon's own dice can show, the weapon is
    destroyed. Otherwise it attacks with disadvantage until it is repaired.
  decided: |
    Clubs, staves, spears, javelins, tridents, polearms, lances, bows, crossbows, slings, blowguns, whips and nets count as
    wood or leather, and all other weapons as metal. The DM says when a weapon has been repaired or replaced.

- title: Throwing a creature
  chapter: Maneuvers
  when: [maneuvers=revised]
  rules: [revised.maneuver.throw*]
  text: |
    As an action, throw a creature that you have grappled, if it is no larger than you and no heavier than you can drag.
    Pit your Strength (Grapple) against its Grapple or Acrobatics. If you win, it flies up to your reach, and your reach
    again for each size by which you are larger.
  decided: |
    It lands prone and unhurt. You can drag twice your Strength score in pounds, times 1 if you are Tiny, 3 if Small,
    10 if Medium, 40 if Large, 150 if Huge and 500 if Gargantuan. The DM is asked about weight only when it is in doubt.

- title: Healer's kit
  chapter: Equipment
  when: [revised-gear]
  rules: [revised.gear.healers-kit]
  text: |
    One use of the kit and a Medicine check do one of two things. At DC 10 they stabilize a dying creature. At DC 15
    they heal 1d6 hit points, or a flat 6 if you are proficient with the kit.

    In a fight this is an action of whoever carries a kit. Outside one, the healer rolls at the table and the DM
    applies the healing from the patient's sheet.
  decided: |
    A patient is healed this way once between rests. A failed check spends the use. With a kit the DC to stabilize does
    not rise with exhaustion.

- title: Rope
  chapter: Equipment
  when: [revised-gear]
  rules: [revised.gear.rope]
  text: |
    A rope is safe up to 800 lb. Each further 800 lb. rolls a d10, and any 1 snaps it. The DM rolls this by hand, for
    a character who carries a rope.
  decided: A part of 800 lb. counts as a whole, and the dice are rolled each time the load is put on.

- title: Spyglass
  chapter: Equipment
  when: [revised-gear]
  rules: [revised.gear.spyglass]
  text: |
    It magnifies up to 10 times, and gives advantage on a Perception check that is made through it.

- title: Ammunition, silver and magic
  chapter: Equipment
  when: [revised-gear]
  text: |
    Each bow and crossbow has ammunition of its own. Slings also shoot stones, blowguns pellets, and spear-throwers war
    darts. A silvered weapon costs five times its price. Magic weapons and shields weigh half.
  decided: A stone deals 1 less than a bullet, and at least 1. A pellet deals bludgeoning damage and carries no poison.
