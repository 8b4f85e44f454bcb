- title: Dodging and Blocking
  chapter: Defense
  when: [defense=acless]
  rules: [acless.defence.roll, acless.defence.dodging, acless.defence.block-*]
  text: |
    There is no Armor Class. The attacker rolls to hit, and you answer with one roll of your own.

    - **Dodging:** d20 + Dexterity. If you succeed, the attack misses.
    - **Blocking:** d20 + Strength + your shield's bonus. If you succeed, your shield stops the damage or cuts it. You
      need a shield in hand, and training with shields.

    Your roll must be **higher** than the attack roll. You get none if you are unaware of the attacker, incapacitated
    or restrained. Whatever would have added to your Armor Class adds to both rolls.
  decided: >
    The chapter that defines these rolls is missing from the document, so this procedure is Tablewright's. A roll that
    hits or misses by itself, such as a natural 20, does so here too. A blocked attack has still hit, for effects that
    need no damage. You are asked which defense to use only when each has something to offer.
  rulings: [acless.blocking-cost, acless.hints]

- title: The Dodge action
  chapter: Turns
  when: [defense=acless]
  rules: [5e.dodge]
  text: |
    Dodging is not the **Dodge** action, which you can still take. Until your next turn, attackers that you can see have
    disadvantage, and you have advantage on Dexterity saves. It ends if you are incapacitated or your speed is 0.

- title: Cover without Armor Class
  chapter: Defense
  when: [defense=acless]
  rules: [acless.defence.cover]
  text: |
    Cover sets a number that the attack roll must reach before you have to defend at all. Only your best cover counts.
  tables: [acless.cover]

- title: Armor
  chapter: Damage
  when: [armor=acless]
  rules: [acless.armour.*, acless.defence.ordinary-attack, acless.defence.dodge-*]
  text: |
    Armor gives no Armor Class. It gives **damage reduction (DR)** against attacks: its 5e base Armor Class less 10,
    from 1 for padded or leather to 8 for plate. Dexterity never adds to it.

    | Armor | Dodging |
    |---|---|
    | None or light | +2 |
    | Medium | +0 |
    | Heavy | Disadvantage |
  decided: >
    DR comes off once for each hit, and never off a save or a fall. A magic bonus adds to it. Natural armor, or a spell
    such as Mage Armor, gives the Armor Class less 10, Dexterity and any shield. In a speed contest, the Dodging modifier
    goes on dodges and dives.
  rulings: [acless.reduction-scope]
  tables: [acless.natural-armor]

- title: Shields
  chapter: Defense
  when: [shields=acless]
  rules: [acless.shield.*]
  text: |
    A shield gives no Armor Class. It gives you **cover** against attacks, by its size and yours, and a block with it
    stops all of an attack's damage.

    | Shield | Size | Blocking | Properties |
    |---|---|---|---|
    | Buckler | Tiny | +6 | Free Hand, Light |
    | Wooden | Tiny | +4 | |
    | Tower | Small | +2 | Heavy, Clunky |

    - **Clunky:** you have disadvantage on Acrobatics checks.
    - **Free Hand:** that hand can still hold things. Attacks that use it have disadvantage.
    - **Heavy:** below Strength 13, you block with disadvantage and are 5 feet slower.
    - **Light:** a block only cuts the damage, by your Dexterity.
  decided: >
    The ordinary shield and the heavy shield count as wooden, and the pavise as a tower shield. A shield gives no cover
    while you are incapacitated or have no hand for it. A magic bonus adds to Blocking. In a speed contest, the Blocking
    bonus is the shield's speed; against Armor Class, a shield gives only its cover.
  rulings: [acless.light-shields]
  tables: [acless.shield-cover]

- title: Aimed Strikes
  chapter: Attacks
  when: [aimed-strikes]
  rules: [acless.defence.aimed-strike, acless.injury.*]
  text: |
    You can aim any attack at a part of the body. It has **disadvantage**, and meets only the armor on that part. Enough
    damage **wounds** the part; more, or a second wound, **disables** it.

    | Part | Wounded or disabled: disadvantage on | Disabled |
    |---|---|---|
    | Torso and hips | Constitution saves | Speed halved |
    | Head | Intelligence checks, concentration | No reactions |
    | Face | Perception | Blinded |
    | Neck | Charisma checks | Cannot speak |
    | Upper arm | Attacks, Strength checks | Arm unusable |
    | Lower arm | Attacks, blocks | Arm unusable |
    | Hand | Attacks, Sleight of Hand | Holds nothing |
    | Upper or lower leg | Athletics, dodges | Speed halved |
    | Foot | Acrobatics, Stealth | Speed halved |

    A wound heals with a long rest, and a disabled part needs surgery or Regenerate. Both outlast the fight: the DM
    lifts them, and can put them on by hand.
  decided: >
    The document leaves out the chapter on Aimed Strikes, so all of this is Tablewright's. You hold a weapon in your
    right hand and a shield or second weapon in your left, and use the other arm if one is disabled. A disabled arm drops
    its weapon. Two-handed weapons, spells and natural weapons rely on both arms. Speed is halved only once, and
    Dodging, Blocking and speed defenses are not reactions.
  tables: [acless.wounds]

- title: Armor pieces
  chapter: Damage
  when: [aimed-strikes]
  rules: [acless.piece.*]
  text: |
    Your armor covers your torso and hips, which is where an ordinary attack lands. It alone affects your dodging.

    It comes with a helmet, gorget, pauldrons, bracers, gloves, cuisses, greaves and boots, each with the same DR. On
    your sheet you can leave any of them off, or wear one from another set for that set's DR.

    - A **heavy helmet** covers your face only while its visor is down, which gives disadvantage on Perception.
    - **Heavy gloves** give disadvantage on Sleight of Hand.
    - A piece that you are **not trained** for protects nothing, and gives disadvantage on the rolls that rely on that
      part.
  decided: >
    Natural armor covers every part. A visor starts down, and raising or lowering it is your free interaction. Untrained
    body armor gives disadvantage on every Strength and Dexterity roll, as in 5e.

- title: Surgery
  chapter: Downtime
  when: [surgery]
  rules: [acless.surgery.*]
  text: |
    With surgery tools and an hour, one surgeon can treat a disabled body part. It takes **three successful DC 20
    checks**, in any order, or one natural 20. The part is then wounded, and healthy after a long rest.

    The check is Intelligence, with your proficiency bonus if you know the tools, Medicine or Sleight of Hand. You have
    advantage if you know both the tools and one of those skills, or if somebody who knows any of the three assists.

    | The check | The patient's Constitution save | Piercing damage, which nothing reduces |
    |---|---|---|
    | Fails | DC 15 | 1d4+1, or none on a success |
    | Shows a natural 1 | DC 20 | 4d4+4, or half on a success |

    Under **anesthesia** the patient is unconscious, and can neither operate nor assist. Each check adds 1d4, the DC 15
    save has advantage, and the patient wakes 1d4 hours afterward.

    The surgery is **interrupted**, and nothing is treated, if the surgeon stops working or loses concentration, if the
    part is not kept still, or if the patient leaves the space or drops to 0 hit points.
  decided: >
    The hour covers any number of checks. Damage does not wake an anesthetized patient, and the anesthetic is not used up.
    The DM says whether a patient who is awake keeps still: at the start, and after each wound. Operating on yourself, you
    roll to keep concentrating whenever it hurts. A broken arm or leg counts as a disabled part.
