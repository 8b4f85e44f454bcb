package tablewright.exchange.creatures;

import java.util.List;

/** One small creature in each format. */
final class Fixtures {
    static final String PDF_2014 = """
            MARSH WARDEN
            Medium humanoid (elf, druid), lawful neutral
            Armor Class 14 (hide armor, shield)
            Hit Points 33 (6d8 + 6)
            Speed 30 ft., swim 20 ft.
            STR
            DEX
            CON
            INT
            WIS
            CHA
            14 (+2) 11 (+0) 12 (+1) 9 (−1) 16 (+3) 8 (−1)
            Saving Throws Con +3, Wis +5
            Skills Animal Handling +5, Stealth +2
            Damage Resistances cold; bludgeoning, piercing, and
            slashing from nonmagical attacks that aren’t silvered
            Condition Immunities charmed
            Senses darkvision 60 ft., passive Perception 13
            Languages Common, Elvish
            Challenge 2 (450 XP)
            Spellcasting. The warden is a 3rd-level spellcaster. Its
            spellcasting ability is Wisdom (spell save DC 13, +5 to
            hit with spell attacks). It has these druid spells:
            Cantrips (at will): guidance, produce
            ﬂame
            1st level (4 slots): entangle, thunderwave
            2nd level (2 slots): moonbeam
            Pack Tactics. Friends make it bold.
            Actions
            Multiattack. The warden makes two spear attacks.
            Spear. Melee or Ranged Weapon Attack: +4 to hit, reach
            5 ft. or range 20/60 ft., one target. Hit: 5 (1d6 + 2) pierc-
            ing damage, or 6 (1d8 + 2) piercing damage if used with
            two hands to make a melee attack.
            """;

    static final String PDF_2024 = """
            Salt Drake
            Large Dragon (Coastal), Neutral Evil
            AC 16  Initiative +1 (11)
            HP 68 (8d10 + 24)
            Speed 10 ft., Fly 60 ft. (hover)
            MOD SAVE MOD SAVE MOD SAVE
            Str 18 +4 +4 Dex 12 +1 +4 Con 16 +3 +3
            Int 7 −2 −2 Wis 10 +0 +0 Cha 9 −1 −1
            Immunities Acid, Poison; Poisoned
            Senses Blindsight 10 ft.; Passive Perception 10
            Languages None
            CR 5 (XP 1,800; PB +3)
            Actions
            Multiattack. The drake makes two Rend attacks. It can
            replace one attack with a use of Salt Spray.
            Rend. Melee Attack Roll: +7, reach 10 ft. Hit: 11 (2d6 + 4)
            Slashing damage plus 3 (1d6) Acid damage. If the target is
            a Medium or smaller creature, it has the Prone condition.
            Salt Spray (Recharge 5–6). Constitution Saving Throw:
            DC 14, each creature in a 30-foot-long, 10-foot-wide Line.
            Failure: 21 (6d6) Acid damage, and the target has the Blinded
            condition until the end of the drake’s next turn.
            Success: Half damage only.
            Legendary Actions
            Legendary Action Uses: 2. It spends them between turns.
            Swoop. The drake flies up to half its Fly Speed, and it makes
            one Rend attack.
            """;

    static final String LEGACY = """
            # Beasts of the fen
            <!-- > ## Old draft
            > - **Armor Class** 1
            > - **Hit Points** 1
            > - **Speed** 1 ft. -->
            ___
            > ## Reed Cat
            >*Small beast, unaligned*
            > ___
            > - **Armor Class** 12
            > - **Hit Points** 9 (2d6 + 2)
            > - **Speed** 40 ft.
            >___
            >|STR|DEX|CON|INT|WIS|CHA|
            >|:---:|:---:|:---:|:---:|:---:|:---:|
            >|8 (-1)|15 (+2)|12 (+1)|3 (-4)|12 (+1)|7 (-2)|
            >___
            > - **Challenge** 1/4 (50 XP)
            > ___
            > ***Keen Smell.*** It has a good nose.
            > <br>
            > ### Actions
            > ***Claw.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. *Hit:* 4 (1d4 + 2) slashing damage.

            Reed cats hunt at dusk.
            """;

    static final String V3 = """
            {{monster,frame
            ## Reed Cat
            *Small beast, unaligned*
            {{vitals
            **AC** :: 12
            **HP** :: 9 (2d6 + 2)
            **Speed** :: 40&nbsp;ft.
            }}
            |   |   | MOD | SAVE |
            |:--|:-:|:-:|:-:|
            |Str| 8 | -1 | -1 |
            |Dex| 15 | +2 | +2 |
            |Con| 12 | +1 | +1 |
            |Int| 3 | -4 | -4 |
            |Wis| 12 | +1 | +1 |
            |Cha| 7 | -2 | -2 |
            **Challenge** :: 1/4 (50 XP) {{bonus **Proficiency Bonus** +2}}
            ___
            ***Keen Smell.*** It has a good nose.
            :
            ### Actions
            ***Claw***. *Melee Attack Roll:* +4, reach 5 ft. *Hit:* 4 (1d4 + 2) Slashing damage.
            }}
            Reed cats hunt at dusk.
            """;

    static final String FIGHT_CLUB = """
            <compendium version="5"><item><name>Reed</name></item><monster>
              <name>Reed Cat</name><size>S</size><type>beast, fen book</type><alignment>unaligned</alignment>
              <ac>12</ac><hp>9 (2d6+2)</hp><speed>walk 40 ft.</speed><cr>1/4</cr>
              <str>8</str><dex>15</dex><con>12</con><int>3</int><wis>12</wis><cha>7</cha>
              <trait><name>Keen Smell</name><text>It has a good nose.</text></trait>
              <action><name>Claw</name><attack>Claw|4|1d4+2</attack>
                <text>Melee Weapon Attack: its own bonus to hit, reach 5 ft. Hit: 1d4 + 2 slashing damage.</text>
              </action>
            </monster></compendium>""";

    static final String OPEN5E_V1 = """
            {"count": 1, "results": [{"name": "Reed Cat", "size": "Small", "type": "Beast", "alignment": "unaligned",
              "armor_class": 12, "armor_desc": null, "hit_points": 9, "hit_dice": "2d6+2", "speed": {"walk": 40},
              "strength": 8, "dexterity": 15, "constitution": 12, "intelligence": 3, "wisdom": 12, "charisma": 7,
              "challenge_rating": "1/4", "reactions": "",
              "special_abilities": [{"name": "Keen Smell", "desc": "It has a good nose."}],
              "actions": [{"name": "Claw", "desc": "_Melee Weapon Attack:_ +4 to hit, reach 5 ft. _Hit:_ 4 (1d4 + 2) slashing damage."}]}]}""";

    static final String OPEN5E_V2 = """
            {"name": "Reed Cat", "size": {"name": "Small"}, "type": {"name": "Beast"}, "alignment": "unaligned",
              "armor_class": 12, "hit_points": 9, "hit_dice": "2d6+2", "speed": {"walk": 40.0, "unit": "feet"},
              "ability_scores": {"strength": 8, "dexterity": 15, "constitution": 12, "intelligence": 3, "wisdom": 12, "charisma": 7},
              "saving_throws": {"strength": 0}, "challenge_rating": 0.25,
              "traits": [{"name": "Keen Smell", "desc": "It has a good nose."}],
              "actions": [{"name": "Claw", "action_type": "ACTION", "legendary_action_cost": 1,
                "desc": "Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 4 (1d4 + 2) slashing damage."}]}""";

    static final String DATABASE = """
            [{"index": "reed-cat", "name": "Reed Cat", "size": "Small", "type": "beast", "alignment": "unaligned",
              "armor_class": [{"type": "dex", "value": 12}], "hit_points": 9, "hit_dice": "2d6", "hit_points_roll": "2d6+2",
              "speed": {"walk": "40 ft."}, "proficiencies": [], "challenge_rating": 0.25,
              "strength": 8, "dexterity": 15, "constitution": 12, "intelligence": 3, "wisdom": 12, "charisma": 7,
              "special_abilities": [{"name": "Keen Smell", "desc": "It has a good nose."}],
              "actions": [{"name": "Claw", "desc": "Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 4 (1d4 + 2) slashing damage."}]}]""";

    static final String FIVE_E_TOOLS = """
            {"monster": [{"name": "Reed Cat", "source": "Fen", "size": ["S"], "type": "beast", "alignment": ["U"],
              "ac": [12], "hp": {"average": 9, "formula": "2d6 + 2"}, "speed": {"walk": 40}, "cr": {"cr": "1/4"},
              "str": 8, "dex": 15, "con": 12, "int": 3, "wis": 12, "cha": 7,
              "trait": [{"name": "Keen Smell", "entries": ["It has a {@i good {@b nose}}."]}],
              "action": [{"name": "Claw", "entries": ["{@atk mw} {@hit 4} to hit, reach 5 ft. {@h}4 ({@damage 1d4 + 2}) slashing damage."]}]}]}""";

    static final String IMPROVED_INITIATIVE = """
            {"Creatures.1": {"Name": "Reed Cat", "Type": "Small beast, unaligned", "AC": {"Value": 12, "Notes": ""},
              "HP": {"Value": 9, "Notes": "(2d6+2)"}, "Speed": ["40 ft."], "Challenge": "1/4",
              "Abilities": {"Str": 8, "Dex": 15, "Con": 12, "Int": 3, "Wis": 12, "Cha": 7},
              "Traits": [{"Name": "Keen Smell", "Content": "It has a good nose."}],
              "Actions": [{"Name": "Claw", "Content": "Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 4 (1d4 + 2) slashing damage."}]},
             "Creatures.2": {"Name": "A hero", "Player": "player", "HP": {"Value": 9}, "Abilities": {}}}""";

    private static final String FOUNDRY_FIGURES = """
            {"abilities": {"str": {"value": 8}, "dex": {"value": 15}, "con": {"value": 12}, "int": {"value": 3},
                "wis": {"value": 12}, "cha": {"value": 7}},
              "attributes": {"ac": {"calc": "default"}, "hp": {"value": 3, "max": 9, "formula": "2d6 + 2"}, "movement": {"walk": 40, "fly": 0}},
              "details": {"alignment": "Unaligned", "type": {"value": "beast"}, "cr": 0.25}, "traits": {"size": "sm"}}""";

    static final String FOUNDRY_OLD = """
            {"name": "Reed Cat", "type": "npc", "data": %s, "items": [
              {"name": "Keen Smell", "type": "feat", "data": {"description": {"value": "<p>It has a good nose.</p>"}}},
              {"name": "Claw", "type": "weapon", "data": {"description": {"value": "<p>Sharp &amp; curved.</p>"},
                "activation": {"type": "action"}, "actionType": "mwak", "properties": {"fin": true}, "proficient": true,
                "damage": {"parts": [["1d4 + @mod", "slashing"]]}}}]}""".formatted(FOUNDRY_FIGURES);

    static final String FOUNDRY_NEW = """
            {"name": "Reed Cat", "type": "npc", "system": %s, "items": [
              {"name": "Keen Smell", "type": "feat", "system": {"activities": {}, "description": {"value": "<p>It has a good nose.</p>"}}},
              {"_id": "c1", "name": "Claw", "type": "weapon", "system": {"proficient": null, "properties": [],
                "description": {"value": "<p>[[/attack extended]]. [[/damage average extended]].</p>"},
                "damage": {"base": {"number": 1, "denomination": 4, "types": ["slashing"], "bonus": ""}},
                "activities": {"a": {"type": "attack", "activation": {"type": "action"}, "attack": {"ability": "dex"},
                  "damage": {"includeBase": true, "parts": []}}}}}]}""".formatted(FOUNDRY_FIGURES);

    static final List<String> TEXTS = List.of(PDF_2014, PDF_2024, LEGACY, V3);
    static final List<String> JSON =
            List.of(OPEN5E_V1, OPEN5E_V2, DATABASE, FIVE_E_TOOLS, IMPROVED_INITIATIVE, FOUNDRY_OLD, FOUNDRY_NEW);

    private Fixtures() {}
}
