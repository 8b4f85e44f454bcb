- title: Downtime
  chapter: Downtime
  rules: [downtime.*]
  text: |
    Between adventures you can ask the DM for an activity: one of the rules' own, one that the DM has defined, or
    anything in your own words. Once it is approved it joins your queue, and each free day goes to the first activity
    there that you can pay for. A **workweek** is 5 days.

    You pay a week's fee on its first day, and your living for each day of work:

    | Wretched | Squalid | Poor | Modest | Comfortable | Wealthy | Aristocratic |
    |---|---|---|---|---|---|---|
    | nothing | 1 sp | 2 sp | 1 gp | 2 gp | 4 gp | 10 gp |

    The gold that your queue still needs is **reserved**, and cannot be spent on anything else. If it runs out, the work
    waits until you have more. Days on an adventure do not count, and nothing is forgotten meanwhile.

    One of the DM's own activities may end with a check. Beating the DC by 5 or more is a triumph, and failing by 5 or
    less a near miss, where the activity has such outcomes.
  decided: >
    Every day of downtime is a day of work: there are no weekends. A final check is rolled as your sheet stands, without
    the wounds and conditions of that day. If you withdraw and ask again, you go on from where you were, with the same
    dice.
