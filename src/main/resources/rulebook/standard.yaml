- title: Initiative
  chapter: Turns
  rules: [5e.initiative, 5e.round]
  text: |
    Everyone rolls initiative once, as an ability check, and the fight goes in rounds from the highest total down. A
    group of like creatures can share one roll. Ties keep their order, which the DM can change. Whoever joins later
    rolls on arrival, and acts when that total next comes up.

- title: Dexterity for initiative
  chapter: Turns
  when: [initiative=5e]
  text: Initiative is a Dexterity check.

- title: Surprise
  chapter: Turns
  rules: [5e.surprise]
  text: |
    If you are surprised you cannot move or act on your first turn. Until that turn ends you have no reaction, and you
    do not see attacks coming.

- title: Your turn
  chapter: Turns
  when: [turns=5e]
  rules: [5e.dash]
  text: |
    On your turn you can move up to your speed and take one action, in any order. You may also have a bonus action, and
    can handle one object for free. You get one reaction, which comes back when your turn starts.

    **Dash** is an action that lets you move your speed again.

- title: Disengage, Help and Hide
  chapter: Turns
  rules: [5e.disengage, 5e.help, 5e.hide, 5e.search]
  text: |
    - **Disengage.** Your movement provokes no opportunity attack.
    - **Help.** Distract an enemy within 5 ft. The next attack on it by anyone else, before your next turn, has advantage.
    - **Hide.** Roll Stealth. If you beat every watching enemy's passive Perception, you are unseen until you attack.
    - **Search.** An action: roll Perception, and find anyone whose Stealth you meet.

- title: Other actions
  chapter: Turns
  rules: [5e.action, 5e.interaction]
  text: |
    Picking up or changing weapons is free once a turn, and takes your action after that. When you cast a spell, use an
    object or take a bonus action that Tablewright does not compute, it spends the action and the DM applies the outcome.
  decided: An attack draws its weapon for free.

- title: Attack rolls
  chapter: Attacks
  rules: [5e.attack]
  text: |
    Pick a target in reach or in range, and make an attack roll: the d20, your ability modifier and, if you are
    proficient, your proficiency bonus. Extra Attack and Multiattack give several attacks for one action.

    A ranged attack has disadvantage beyond its normal range, or while an enemy that can see you is within 5 ft. You
    have advantage on a target that cannot see you, and disadvantage on one that you cannot see.
  decided: With no map, a melee attack is made from 5 ft., and a ranged one from further off and within normal range.

- title: One d20 to hit
  chapter: Attacks
  when: [attack-d20=5e]
  text: An attack rolls one d20. A natural 20 always hits, and a natural 1 always misses.

- title: Advantage and disadvantage
  chapter: Attacks
  when: [advantage=5e]
  text: |
    Advantage or disadvantage adds one d20 to the roll, and drops the worst or the best. More sources add nothing, and
    if you have any of both you have neither.

- title: Two weapons
  chapter: Attacks
  when: [weapon-properties=5e|speed]
  text: |
    After you attack with a light melee weapon, you can attack with a second light one as a bonus action. That attack
    does not add a positive ability modifier to its damage.

- title: Armor Class
  chapter: Defense
  when: [defense=5e]
  rules: [5e.dodge]
  text: |
    An attack hits if its total meets your Armor Class.

    **Dodge** is an action. Until your next turn, attackers that you can see have disadvantage, and you have advantage on
    Dexterity saves. It stops working if you are incapacitated or your speed is 0.

- title: Saving throws
  chapter: Defense
  rules: [5e.save]
  text: |
    A save succeeds if its total meets the DC. When one effect hits several creatures, its damage is rolled once for
    all of them, and many effects deal half on a success, rounded down.

- title: Damage and healing
  chapter: Damage
  rules: [5e.damage, 5e.healing]
  text: |
    Damage is never below 0. Resistance halves it, rounding down, and then vulnerability doubles it. Temporary hit
    points go first; they do not add up, so you keep the higher amount.

    Healing stops at your hit point maximum, and does nothing for the dead.

- title: Critical hits
  chapter: Damage
  when: [criticals=5e]
  rules: [5e.critical]
  text: A hit on a natural 20 is critical. Roll all of its damage dice twice, and add the modifiers once.

- title: Resting
  chapter: Damage
  rules: [5e.rest]
  text: |
    A long rest restores your hit points, ends temporary ones and takes off one level of exhaustion. Some things come
    back after a short rest too; each says so.

- title: Death
  chapter: Dying
  rules: [5e.death]
  text: |
    A creature that is not a character dies at 0 hit points. Anyone dies whose hit point maximum falls to 0.

- title: Death saves
  chapter: Dying
  when: [dying=5e]
  rules: [5e.dying]
  text: |
    At 0 hit points you fall unconscious, or die outright if the damage left over is at least your maximum.

    While you are dying, roll a d20 at the start of each turn. **10 or more** is a success. Three successes make you
    stable and three failures kill you. A natural 1 is two failures, and a natural 20 gives you 1 hit point.

    Damage at 0 is a failure, or two from a critical hit. Any healing wakes you. An ally can stabilize you with an
    action and a DC 10 Medicine check. You also die at exhaustion 6.

- title: Conditions
  chapter: Conditions
  rules: [5e.condition]
  text: |
    | Condition | What it does |
    |---|---|
    | Blinded | You see nobody: your attacks have disadvantage, and attacks on you have advantage. |
    | Charmed | You cannot attack your charmer, or aim anything harmful at it. |
    | Deafened | Nothing that must be heard affects you. |
    | Frightened | While you can see what you fear, your attacks and checks have disadvantage. You cannot move toward it. |
    | Grappled | Your speed is 0. It ends if the grappler is incapacitated, or you are moved out of its reach. |
    | Incapacitated | You have no actions and no reactions. |
    | Invisible | Your attacks have advantage, and attacks on you have disadvantage. |
    | Paralyzed | As stunned, and a hit from within 5 ft. is critical. |
    | Petrified | As stunned, and you resist all damage and are immune to poison. |
    | Poisoned | Your attacks and checks have disadvantage. |
    | Prone | Your attacks have disadvantage. Attacks on you have advantage from within 5 ft., and disadvantage from further off. |
    | Restrained | Your speed is 0. Your attacks and Dexterity saves have disadvantage, and attacks on you have advantage. |
    | Stunned | You are incapacitated, cannot move, and fail Strength and Dexterity saves. Attacks on you have advantage. |
    | Unconscious | As paralyzed, and you fall prone. |

    Blindsight, tremorsense and truesight find the unseen. Characters keep a condition after the fight unless it had a
    duration, or only made sense there.

- title: Exhaustion
  chapter: Conditions
  rules: [5e.exhaustion]
  text: |
    Each level keeps the ones below it. The rules for dying say where it ends.

    | Level | Effect |
    |---|---|
    | 1 | Disadvantage on ability checks |
    | 2 | Speed halved |
    | 3 | Disadvantage on attacks and saves |
    | 4 | Hit point maximum halved |
    | 5 | Speed 0 |

- title: The DM has the last word
  chapter: Running a fight
  rules: [fight.*]
  text: |
    The DM can set anyone's hit points, conditions, place or initiative by hand, answer for anyone, and undo a whole
    action. What Tablewright does not compute is put to the DM at the moment that it applies.

    Players see nothing of a hidden creature until it acts or is revealed. A fight that bots play is cut off as a draw
    after 100 rounds.

- title: Speeds of thrown weapons and the lance
  chapter: Attacks
  when: [defense=speed]
  text: |
    A long weapon is slower when it is thrown. A lance is slower on foot than from the saddle.

    The figures are in the [catalog](items?category=weapon), which marks those that are not in the source. The DM can edit them there.

- title: Armor by kind
  chapter: Damage
  when: [armor=speed|revised|acless]
  text: |
    Unless the DM changes it, an armor's damage reduction is its base Armor Class in plain 5e, less 10.

    The figures are in the [catalog](items?category=armor), which marks those that are not in the source. The DM can edit them there.

- title: Shields by kind
  chapter: Defense
  when: [shields=speed]
  text: |
    A slower shield stops more, and takes more Strength to carry.

    The figures are in the [catalog](items?category=shield), which marks those that are not in the source. The DM can edit them there.

- title: Shields and Armor Class
  chapter: Defense
  when: [shields=5e]
  text: |
    A shield adds 2 to your Armor Class. Only one counts, however many you carry.

    The figures are in the [catalog](items?category=shield), which marks those that are not in the source. The DM can edit them there.

- title: Ammunition and thrown weapons
  chapter: Equipment
  rules: [5e.thrown]
  text: |
    A shot uses up one piece of ammunition, and half of what was shot is found again after the fight. A plain attack
    takes ordinary ammunition. Every other kind that you carry is listed among the special attacks, so a magic arrow is
    never shot by accident. It loses its magic when it hits.

    A thrown weapon comes down where its target stands. Picking it up takes your object interaction, or an action once
    that is spent.
  decided: |
    Half is rounded down. Thrown weapons are all gathered up after the fight. Creatures, and characters whose
    belongings are not tracked, never run out.

- title: Stabilizing with a healer's kit
  chapter: Equipment
  rules: [5e.healers-kit]
  text: |
    An action and one use of the kit stabilize a dying creature with no check, unless the campaign uses the gear of
    5E Revised.

- title: Weapon proficiency
  chapter: Attacks
  when: [weapon-proficiency=5e]
  text: |
    You add your proficiency bonus only with weapons that you have learned: all simple ones, all martial ones, or single
    ones by name. A character with none recorded is proficient with every weapon, and so is a creature.

- title: Heavy weapons
  chapter: Attacks
  when: [weapon-properties=5e]
  text: |
    A Small or Tiny creature attacks with a heavy weapon at a disadvantage.

- title: Drawing a weapon
  chapter: Attacks
  when: [weapon-properties=5e|speed]
  text: |
    Attacking with a weapon that is not in your hands draws it, which spends your object interaction.
  decided: The attack is not refused if that is already spent.

- title: The lance
  chapter: Attacks
  when: [weapon-properties=5e|speed]
  text: |
    A lance has disadvantage against a target within 5 feet. On foot it takes both hands, so not with a shield.
  decided: With no map, a lancer is taken to keep its distance.

- title: Caught in a net
  chapter: Attacks
  rules: [5e.net]
  text: |
    A plain net that hits restrains a Large or smaller creature, and is the only attack of that action. The creature,
    or an ally beside it, frees it with an action and a DC 10 Strength check. So does 5 slashing damage to the net
    (AC 10), after which the DM lifts the effect. The weapons of 5E Revised have a net of their own.

- title: Armor without proficiency
  chapter: Equipment
  when: [armor-proficiency=5e]
  text: |
    In armor or with a shield that you are not proficient with, your Strength and Dexterity attacks, checks and saves
    have disadvantage, and you cannot cast spells.

- title: Noisy armor
  chapter: Equipment
  text: |
    Armor that the catalog marks so gives its wearer disadvantage on Stealth checks.
