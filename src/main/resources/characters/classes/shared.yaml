- name: Ability Score Improvement
  text: Raise one ability score by 2 or two by 1, to 20 at most, or take a feat.
  gives: {choose: improvement}

- name: Extra Attack
  text: You attack twice with the Attack action.
  gives: {attacks: 2}
