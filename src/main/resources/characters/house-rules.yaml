# Every character has this. A setting is asked only while a rule in force needs it.
- key: character
  gives:
    - choose: {kind: setting, key: focus}
    - choose: {kind: setting, key: capacity-column}

- key: character
  mode: adds
  under: skills=revised
  gives:
    - choose: {kind: proficiency, count: $(int), from: [language, tool, weapon], key: learning, label: Learned through Intelligence}
    - choose: {kind: loss, count: $(-int), from: [language, tool, knowledge], label: Lost to a low Intelligence}

- {key: cleric, mode: adds, under: skills=revised, gives: [casts-with: cha, favors: [cha, con, str, wis, dex, int]]}
- {key: paladin, mode: adds, under: skills=revised, gives: {casts-with: cha}}
- {key: warlock, mode: adds, under: skills=revised, gives: {casts-with: cha}}

- {key: bard, mode: adds, gives: [rituals, first: {setting: {focus: magic}}]}
- {key: cleric, mode: adds, gives: [rituals, first: {setting: {focus: magic}}]}
- {key: druid, mode: adds, gives: [rituals, first: {setting: {focus: magic}}]}
- {key: sorcerer, mode: adds, gives: {first: {setting: {focus: magic}}}}
- {key: warlock, mode: adds, gives: {first: {setting: {focus: magic}}}}
- {key: wizard, mode: adds, gives: [rituals, first: {setting: {focus: magic}}]}
