- title: The speed contest
  chapter: Defense
  when: [defense=speed]
  rules: [speed.contest.*]
  text: |
    When you are attacked, pick one defense or none: a dodge, a dive, a parry or a shield block. It does not use your
    reaction, and every attack gets its own. You have no defense if you are unaware of the attacker, grappled,
    restrained or incapacitated.

    You and the attacker each roll **d20 + speed**.

    - **You roll higher:** your defense works.
    - **The attacker rolls higher:** the attack goes on to its attack roll.
    - **A tie:** your defense works, unless an attacker in melee risks an overpower.

    An attacker's speed is the weapon's speed plus the ability that the attack uses, or the spell attack bonus.
  decided: >
    You are unaware if you are surprised, or can neither see the attacker nor sense where it is; the DM can rule
    otherwise for any attack. A speed roll is not an attack, a check or a save, and is always a single d20 unless
    something gives it advantage or disadvantage.
  rulings: [speed.critical-speed, speed.hints]

- title: Weapon speeds
  chapter: Attacks
  when: [defense=speed]
  rules: [speed.weapon.speed-*, speed.ranged.speed, speed.ranged.range-*]
  text: |
    | Weapon | Speed |
    |---|---|
    | Light, unarmed, and most ranged weapons | 4 |
    | One-handed, or versatile in two hands | 3 |
    | Versatile in one hand | 2 |
    | Two-handed | 1 |
    | Two-handed and heavy | 0 |

    A shot loses 1 speed each time that it passes the weapon's normal range. Claws, teeth and other natural weapons go
    by the creature's size.
  decided: A thrown javelin has speed 3, and a thrown spear or trident 2.
  tables: [speed.natural-weapons]

- title: Accuracy Check
  chapter: Defense
  when: [defense=speed]
  rules: [speed.accuracy.*]
  text: |
    There is no Armor Class. An attack roll must meet the target's **Accuracy Check**: 10 for a Medium creature, 1 more
    for each size smaller and 1 less for each size larger. Dexterity and armor add nothing to it. Cover does.
  decided: >
    Anything that would set a base Armor Class, such as Mage Armor, gives damage reduction of that base less 10 in
    place of armor.
  rulings: [speed.armor-class-bonuses, speed.reduction-order]

- title: Dodge
  chapter: Defense
  when: [defense=speed]
  rules: [speed.dodge.*]
  text: |
    Speed: your **Dexterity save** bonus. Name a free space beside you. If you win, the attack misses and you move
    there, paying with movement that you did not use on your last turn. Then make an Acrobatics check against the
    attack roll: fail, and you land prone. If you lose, you stay where you are.

    **In place:** it takes no movement, but your speed roll has disadvantage and a win leaves you prone.
  decided: >
    A dodge costs the width of your space, and more in difficult terrain. It provokes no opportunity attack. While you
    are prone you can only dodge in place.

- title: Dive
  chapter: Defense
  when: [defense=speed]
  rules: [speed.dive.*]
  text: |
    Speed: your **Dexterity save** bonus. Name a clear, straight path twice as long as a dodge (5 feet if you are Tiny).
    If you win, you reach its end and the attack misses. If you lose, you get halfway, and the attack goes on if it can
    still reach you. Either way you end prone.
  decided: You pay only for the distance that you really move. Half a dive rounds down to whole squares.

- title: Parry
  chapter: Defense
  when: [defense=speed]
  rules: [speed.parry.*]
  text: |
    Against melee attacks only. Speed: your **weapon's speed + Strength**, or Dexterity with a finesse weapon. If you
    win and the attack hits, roll the weapon's damage dice, add your modifier, and take that off the damage. If none is
    left, the attack counts as a miss.

    With two weapons, the slower sets the speed and the higher roll counts.
  decided: >
    Bare hands have speed 4 and turn 1 + Strength. Ranged weapons cannot parry, a creature needs a held weapon to do
    it, and a weapon's magic bonus adds nothing.
  rulings: [speed.parry-ability]

- title: Shield block
  chapter: Defense
  when: [defense=speed]
  rules: [speed.block.*]
  text: |
    Against melee and ranged attacks. Speed: your **shield's speed + Strength**. If you win, the attack roll has
    disadvantage, and your shield cuts the damage of a hit. A spell that is left with no damage has no effect on you.

    With two shields, the slower sets the speed and the better result counts.

- title: Defending against areas
  chapter: Defense
  when: [defense=speed]
  rules: [speed.area.*]
  text: |
    A shield block also works on a damaging area, or on a spell that calls for a Dexterity save. The source rolls speed
    once for everyone, adding its save DC less 8. You make your save as usual, and the block comes off the damage that
    is left.
  rulings: [speed.areas]

- title: Interception
  chapter: Defense
  when: [defense=speed]
  rules: [speed.intercept.*]
  text: |
    If you hold a shield on the line between an attacker and your ally, you may block in your ally's place. Win the
    speed contest and **you become the target**, with your block in effect. Lose, and your ally defends as usual.

    | Attack | Where you must stand |
    |---|---|
    | Melee with reach | Between the two |
    | Ranged, from 20 feet or less | Anywhere on the line |
    | Ranged from farther away, or a volley | On the line, next to the attacker or the target |

    A **volley** is a shot lobbed over the heads between. Declare it as a special attack.

    Block a **line**, such as a lightning bolt, and everyone behind you takes that much less as well. If your shield
    turns all of its damage, the line ends there.

    **With no map,** say on your turn whom you stand in front of. Until you step aside, you can intercept ranged and
    reach attacks on that ally, and it is behind you in a line.
  decided: >
    Only one creature can try for each attack, and it must be aware of the attacker. A spell's projectile is
    intercepted like any other shot. A shield that is raised against the attacker intercepts with no speed roll. A line
    ends only if the block covers its whole damage, before any save.

- title: Overpowering
  chapter: Defense
  when: [defense=speed]
  rules: [speed.overpower.*, speed.overextend.*, speed.disarm.*, speed.shove.*]
  text: |
    On a tie in melee, the attacker lets the defense stand or tries one of these.

    | Overpower | Against | Contest | Attacker wins | Defender wins | Tie |
    |---|---|---|---|---|---|
    | Overextend | Dodge, dive | Attack roll against Acrobatics | The attack hits | The attacker falls prone | The dodge works |
    | Disarm | Parry | Attack roll against attack roll | The weapon falls beside the defender | The defender may counterattack as a reaction | The attack ends |
    | Shove | Parry, block | Athletics against Athletics or Acrobatics | The loser is shoved | The loser is shoved | The attack ends |

    Whoever wins a shove knocks the loser prone, pushes it 5 feet, or drives it up to 10 feet and follows.

    A defender who wins the speed contest may call it a tie. On any tie the defender may **goad**: if its Deception
    beats the attacker's Insight, the attacker must overpower.
  decided: >
    A counterattack allows no defense. Bare hands and natural weapons cannot be disarmed, and a shove does not move a
    creature that is two or more sizes larger.

- title: Ready Dodge, Raise Shield and Endure
  chapter: Turns
  when: [defense=speed]
  rules: [speed.action.*]
  text: |
    Each takes your action.

    - **Ready Dodge:** you dodge or dive from the next attack that you perceive, with no speed roll.
    - **Raise Shield:** you block with no speed roll against one creature, one direction, or the next attack and any
      others from its direction. Turning the shield away ends this.
    - **Endure:** you have advantage on one save of your choice against an effect that you perceive, up to the end of
      your next turn.
  decided: >
    Ready Dodge takes the place of the Dodge action. It and Raise Shield last until your next turn starts. A direction
    is a quarter circle; with no map, the DM says who comes from it.

- title: Armor
  chapter: Damage
  when: [armor=speed]
  rules: [speed.armour.*]
  text: |
    Armor gives no Armor Class. Its **damage reduction (DR)** comes off bludgeoning, piercing and slashing damage, once
    for each hit. A magic bonus adds to it.
  decided: >
    The document has no table of armor, so DR is the armor's 5e base Armor Class less 10. Natural armor gives the listed
    Armor Class less 10, Dexterity and any shield.

- title: Shields
  chapter: Defense
  when: [shields=speed]
  rules: [speed.shield.*]
  text: |
    A shield gives no Armor Class. It has a **speed**, which you add to your roll to block, and **block dice**: when you
    block, roll them, add Strength and take that off the damage. A finesse shield may use Dexterity for the roll to
    block, but never for the damage.

    If you lack the Strength that a shield asks for, you are 5 feet slower.
  decided: >
    The document gives only the speeds. The block dice and Strength requirements on the Equipment page are
    Tablewright's. A magic bonus adds to the damage blocked.

- title: Heavy strike
  chapter: Attacks
  when: [weapon-properties=speed]
  rules: [speed.weapon.heavy-strike*]
  text: |
    With a heavy melee weapon you can make any attack a heavy strike. It has **disadvantage** on the attack roll and on
    any speed roll, but the weapon's dice deal their **maximum**. The target then makes a Strength save against a DC
    equal to the damage that it took, or falls prone.
  decided: >
    A critical hit's extra dice are rolled. No damage means no save.

- title: Weapon properties
  chapter: Attacks
  when: [weapon-properties=speed]
  text: |
    A two-handed weapon can **sweep** or make a **Precise Shot**, and a heavy one can make a **heavy strike** or a
    **knockdown shot**. You need the weapon's optimal Strength for any of them. An attack has one at most, and you choose
    again for each attack. Small creatures use heavy weapons as well as anyone.
  decided: >
    You choose when you take the Attack action's attack, so a reaction has no property. A called shot, an Aimed Strike or
    a maneuver can have one too.

- title: Sweep
  chapter: Attacks
  when: [weapon-properties=speed]
  rules: [speed.weapon.sweep]
  text: |
    With a two-handed melee weapon that is not versatile, an attack can go on to a **second creature** that is in your
    reach and within 5 feet of the first. The second strike has disadvantage on the attack roll and on any speed roll.
  decided: >
    The first strike has no penalty, and the second follows whether it hit or not and deals full damage. A lance does
    not sweep. With no map, everyone who fights hand to hand is near enough.
  rulings: [speed.sweeps]

- title: Precise Shot
  chapter: Attacks
  when: [weapon-properties=speed]
  rules: [speed.ranged.precise-*]
  text: |
    With a two-handed ranged weapon you can put your whole Attack action into one shot. It has **disadvantage** on the
    attack roll and on any speed roll. The weapon's dice deal their **maximum**, and you roll them once more for each
    extra attack that you have. Within normal range it can be a Sneak Attack.
  decided: >
    Its own disadvantage does not bar Sneak Attack. A character's extra attacks count even with a weapon that needs
    loading. A critical hit's extra dice are rolled.

- title: Knockdown shot
  chapter: Attacks
  when: [weapon-properties=speed]
  rules: [speed.ranged.knockdown*]
  text: |
    Declare it with an attack from a heavy ranged weapon. On a hit the target makes a Strength save against a DC equal
    to the damage **before any reduction**, or falls prone. It has advantage if it is larger than you, and disadvantage
    if it is smaller.
  decided: There is no save if a block point or a deployed shield takes the whole hit.

- title: Loading and supporting a crossbow
  chapter: Equipment
  when: [weapon-properties=speed]
  rules: [speed.ranged.loading-*, speed.ranged.support*, speed.ranged.stand-action]
  text: |
    Loading by hand takes Strength 9 for a light crossbow and 13 for a heavy one. With a **cranequin** anyone can.

    As a bonus action you can **support** either on something level. You then have advantage to hit with it, though not
    on speed, and count as having its optimal Strength for everything but loading. It can rest on:

    - a **tripod** in your square, which takes an action to set up or to pack;
    - a deployed **pavise** in your square;
    - its **bipod**, if it is a heavy crossbow and you are prone;
    - any level surface that the DM allows.
  decided: >
    Support ends when you move, dodge away, fall prone or stand up, take up another weapon, or lose what it rested on.
    Being prone still gives its own disadvantage. A crossbow that you cannot load cannot be shot; if somebody loads it
    for you, the DM ends the effect "Too weak to load".

- title: Strength for weapons
  chapter: Equipment
  when: [weapon-proficiency=speed]
  text: |
    Your class does not decide which weapons you can use. Below a weapon's **optimal** Strength you do not add your
    proficiency bonus to attacks with it. Below its **minimum** you have disadvantage as well.
  decided: >
    The document has no table of weapons, so the scores in the catalog are Tablewright's. The disadvantage is on the
    attack roll, and not on speed. A creature meets the requirements of its own weapons.

- title: Strength for armor
  chapter: Equipment
  when: [armor-proficiency=speed]
  text: |
    Anyone can wear any armor. If you lack the Strength that it asks for, you are **10 feet slower**.
  decided: >
    The scores in the catalog are Tablewright's. The armor that you wear costs you nothing else, and a shield's penalty
    adds to it. With the Strength for them, you count as trained for block checks and for pieces of another set.

- title: Deployed shields
  chapter: Defense
  when: [defense=speed, shields=speed]
  rules: [speed.shield.deploy]
  text: |
    With Raise Shield you can **deploy** a pavise or a tower shield in your square, facing one direction. It blocks by
    itself for whoever is in that square, and adds no Strength. It has hit points equal to twice its highest block
    roll. At 0 it falls, and what damage is left reaches the creature.

    - In its square, you can **pick it up** with an action or **knock it over** with a bonus action.
    - In its square, Raise Shield **redeploys** it, standing or fallen, with all its hit points and facing any way.
    - From beside it, you can **topple** it with an Athletics check against its Strength requirement.
  decided: >
    The attack roll has disadvantage. The block dice come off the damage first, and the rest comes off the shield. It
    blocks attacks that you are unaware of, and areas too, in place of your own defense. Toppling takes an action. You
    have one shield deployed at a time, and whoever picks it up has it until the fight ends. With no map you are behind
    it until you move, and the DM says who comes from its direction.

- title: Any three saves
  chapter: Characters
  when: [saves=speed]
  rules: [speed.proficiency.saves]
  text: A character is proficient in **any three saving throws** of its choice. Its class gives none.
