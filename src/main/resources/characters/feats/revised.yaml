- {key: linguist, under: revised.feats, mode: adds, repeatable: true}
- {key: magic-initiate, under: revised.feats, mode: adds, repeatable: true}
- {key: skilled, under: revised.feats, mode: adds, repeatable: true}
- {key: weapon-master, under: revised.feats, mode: adds, repeatable: true}

- name: Combat Caster
  kind: feat
  under: [revised.feats, revised.jinxes]
  needs: caster
  text: You learn one more jinx, from any class. Your jinxes recharge on a 4 to 6, or on a 3 to 6 with Potent Jinxes.
  gives: {choose-spells: {count: 1, level: 0, jinx: true, usual: [fire-bolt, ray-of-frost, sacred-flame]}}

- name: Long Thrower
  kind: feat
  under: revised.feats
  text: >-
    Each throw of a weapon has one of these: three times its normal range and twice its long range; half and
    three-quarters cover ignored; or -5 to hit for +10 damage.

- name: Reactive
  kind: feat
  under: revised.feats
  text: You have two reactions a round, but cannot spend both on one trigger.

- name: Crossbow Expert
  kind: feat
  under: revised.feats
  text: >-
    Your object interaction or bonus action loads a hand or light crossbow, so you can shoot it again. An enemy beside you
    does not hinder your ranged weapons, though it still hinders your spells. After the Attack action with a one-handed
    weapon, a bonus action shoots a loaded hand crossbow.

- key: dragon-hide
  under: revised.feats
  mode: adds
  text: You have DR 3 against the nonmagical physical damage of critical hits.

- key: durable
  under: revised.feats
  mode: adds
  text: Your Constitution saves against exhaustion have advantage.

- name: Elemental Adept
  kind: feat
  under: revised.feats
  needs: caster
  repeatable: true
  text: Choose a type of damage, another each time. You resist it, and whatever you deal of it ignores resistance.
  gives: {choose: {kind: word, label: Damage type, from: [acid, cold, fire, lightning, thunder], usual: [fire, cold]}}

- name: Flames of Phlegethos
  kind: feat
  under: revised.feats
  needs: {has: tiefling}
  text: >-
    +1 Intelligence or Charisma. A 1 on your spells' fire dice is rolled once more. Casting a fire spell wreathes you in
    flames until the next round ends, and whoever hits you in melee from within 5 feet takes 1d4 fire.
  gives: {choose: {kind: ability, from: [cha, int]}}

- name: Grappler
  kind: feat
  under: revised.feats
  needs: {scores: {str: 13}}
  text: >-
    Your grapple deals 1d4 bludgeoning, or your unarmed strike's damage if that is more, and your attacks on the creature
    have advantage. With an action and another grapple check you pin it: it is restrained, and your speed is halved.

- name: Prodigy
  kind: feat
  under: revised.feats
  needs: {has: [human, half-elf, half-orc]}
  repeatable: true
  text: You learn a skill, a language and a tool. One skill, language or tool of yours has +3 on top of your proficiency bonus.
  gives:
    - choose: skill
    - choose: tool
    - choose: language
    - choose: {kind: known, label: "Prodigy: +3 with", from: [tool, language]}

- key: ritual-caster
  under: revised.feats
  mode: adds
  text: After the first two, the rituals that you copy may be of any class.

- key: ritual-caster-bard
  name: Bard rituals
  kind: option
  of: ritual-caster
  under: revised.feats
  gives:
    - choose-spells: {count: 2, lists: bard, level: 1, ritual: true, ability: cha}
    - copy-rituals: {upTo: $((total+1)/2 atmost 9), ability: cha}

- key: ritual-caster-cleric
  name: Cleric rituals
  kind: option
  of: ritual-caster
  under: revised.feats
  gives:
    - choose-spells: {count: 2, lists: cleric, level: 1, ritual: true, ability: wis}
    - copy-rituals: {upTo: $((total+1)/2 atmost 9), ability: wis}

- key: ritual-caster-druid
  name: Druid rituals
  kind: option
  of: ritual-caster
  under: revised.feats
  gives:
    - choose-spells: {count: 2, lists: druid, level: 1, ritual: true, ability: wis}
    - copy-rituals: {upTo: $((total+1)/2 atmost 9), ability: wis}

- key: ritual-caster-wizard
  name: Wizard rituals
  kind: option
  of: ritual-caster
  under: revised.feats
  gives:
    - choose-spells: {count: 2, lists: wizard, level: 1, ritual: true, ability: int}
    - copy-rituals: {upTo: $((total+1)/2 atmost 9), ability: int}

- name: Sharpshooter
  kind: feat
  under: revised.feats
  text: >-
    Each attack with a ranged weapon has one of these: no disadvantage at long range; half and three-quarters cover
    ignored; or -5 to hit for +10 damage.

- name: Shield Master
  kind: feat
  under: shield-master=revised
  text: >-
    With a shield in hand: a bonus action shoves a creature within 5 feet, whether or not you attack. The shield's bonus
    adds to Dexterity saves against what targets you alone. When you make a Dexterity save for half damage, your reaction
    makes it none.

- key: shield-master
  under: weapon-properties=revised
  mode: adds
  text: Your shield bash has no disadvantage.

- key: polearm-master
  under: weapon-properties=revised
  mode: adds
  text: A set pike needs no Ready action.
