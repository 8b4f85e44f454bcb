- name: Acolyte
  kind: background
  text: You served in a temple. Those who share your faith give you and your companions shelter and care.
  gives:
    - skills: [insight, religion]
    - choose: {kind: language, count: 2, usual: [celestial, elvish]}
    - gear: ["holy-symbol:amulet", book, 5 block-of-incense, vestments, clothes-common, pouch]
    - gold: 15

- key: own-background
  name: A background of your own
  kind: background
  text: Any past that you like, with two skills and two tools or languages.
  gives:
    - choose: {kind: word, label: Its name}
    - choose: {kind: skill, count: 2}
    - choose: {kind: proficiency, count: 2, from: [tool, language], label: Tools or languages}
    - gear: [clothes-travelers, pouch]
    - gold: 10
