package tablewright.exchange.creatures;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.exchange.creatures.Reading.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class CreatureFilesTest {
    private static final String REED_CAT = """
            name: Reed Cat
            size: small
            type: beast
            alignment: unaligned
            armorClass: 12
            hitPoints: {dice: 2d6+2, average: 9}
            speeds: {walk: 40}
            saves: {}
            abilities: {str: 8, dex: 15, con: 12, int: 3, wis: 12, cha: 7}
            attacks: {Claw: {toHit: 4, ability: dex, reach: 5, damage: 1d4+2 slashing}}
            features: [Keen Smell]
            """;

    @Test
    void everyFormatGivesTheSameCreature() {
        var files = new ArrayList<>(
                Fixtures.JSON.stream().map(it -> CreatureFiles.inJson(json(it))).toList());
        files.add(CreatureFiles.inXml(Reading.xml(Fixtures.FIGHT_CLUB)));
        files.add(CreatureFiles.inText(Fixtures.LEGACY));
        files.add(CreatureFiles.inText(Fixtures.V3));
        for (var file : files) {
            assertThat(Reading.only(file)
                            .has(REED_CAT)
                            .hasProblemsAt()
                            .entry()
                            .challenge()
                            .rating())
                    .isEqualTo("1/4");
        }
        assertThat(files).filteredOn(it -> it.orElseThrow().describesBuiltIn()).containsExactly(files.get(2));
    }

    @Test
    void aPdfInThe2014Layout() {
        Reading.ofText(Fixtures.PDF_2014).hasProblemsAt().has("""
                name: Marsh Warden
                type: humanoid (elf, druid)
                alignment: lawful neutral
                challenge: {rating: 2, xp: 450}
                armorClass: {total: 14, armor: hide-armor, shield: shield}
                speeds: {walk: 30, swim: 20}
                abilities: {str: 14, dex: 11, con: 12, int: 9, wis: 16, cha: 8}
                saves: {con: 3, wis: 5}
                skills: {animal-handling: 5, stealth: 2}
                resistances: {anything: [cold], nonmagical-unless-silvered: [bludgeoning, piercing, slashing]}
                conditionImmunities: [charmed]
                senses: {darkvision: 60}
                attacks:
                  Spear: {toHit: 4, ability: str, reach: 5, range: 20/60, weapon: spear, damage: 1d6+2 piercing, twoHanded: 1d8+2}
                multiattack: [{attacks: {Spear: 2}, kind: any}]
                features: [Pack Tactics]
                spellcasting:
                  {ability: wis, dc: 13, attack: 5, level: 3, list: druid, slots: [4, 2],
                   spells: [Guidance, Produce Flame, Entangle, Thunderwave, Moonbeam]}
                """);
    }

    @Test
    void aPdfInThe2024Layout() {
        Reading.ofText(Fixtures.PDF_2024).hasProblemsAt().has("""
                challenge: {rating: 5, xp: 1800, proficiency: 3}
                armorClass: 16
                abilities: {str: 18, dex: 12, con: 16, int: 7, wis: 10, cha: 9}
                saves: {dex: 4}
                movesBy: fly
                hovers: true
                immunities: {anything: [acid, poison]}
                conditionImmunities: [poisoned]
                attacks: {Rend: {toHit: 7, ability: str, reach: 10, damage: [2d6+4 slashing, 1d6 acid]}}
                multiattack: [{attacks: {Rend: 1, Rend or Salt Spray: 1}, kind: any}]
                features:
                  - {name: Rend, use: attack, outcomes: {if: {requires: {target-size: medium}, then: {condition: prone}}}}
                  - name: Salt Spray
                    use: action
                    limit: {recharge: 5}
                    affects: {area: {shape: line, feet: 30, width: 10}}
                    outcomes:
                      save:
                        {ability: con, dc: 14, damage: 6d6 acid, halfOnSuccess: true,
                         failure: {effect: {conditions: blinded, ends: {at: end-of-its-next-turn}}}}
                  - {name: Legendary Actions, modifiers: {legendary-actions: 2}}
                  - {name: Swoop, use: legendary-action, outcomes: [move: {halfSpeed: true}, attack: {attacks: Rend, times: 1}]}
                """);
    }

    @Test
    void scoresFirstAndBritishSpellingAndAFractionSign() {
        Reading.ofText("""
                Fen Wasp
                STR DEX CON INT WIS CHA
                10 (+0) 14 (+2) 14 (+2) 1 (-5) 10 (+0) 3 (-4)
                Armour Class 14
                Hit Points 19 (3d8+6)
                Challenge ½
                """).hasProblemsAt("Size and type", "Speed").has("""
                name: Fen Wasp
                armorClass: 14
                hitPoints: {dice: 3d8+6, average: 19}
                challenge: 1/2
                abilities: {str: 10, dex: 14, con: 14, int: 1, wis: 10, cha: 3}
                """);
    }

    @Test
    void aWebPageWithEachCellOnALineAndABlockOnOneLine() {
        var claw = "Claw. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) slashing damage.";
        var cells =
                "Reed Cat|Small beast, unaligned|Armor Class|12|Hit Points|9 (2d6 + 2)|Speed|40 ft.|STR|8|(-1)|DEX|15|(+2)|"
                        + "CON|12|(+1)|INT|3|(-4)|WIS|12|(+1)|CHA|7|(-2)|Challenge|1/4 (50 XP)|Keen Smell. It has a good nose.|Actions|"
                        + claw;
        Reading.ofText(cells.replace("|", "\r\n\r\n")).has(REED_CAT).hasProblemsAt();
        Reading.ofText(cells.replace('|', ' ')).has(REED_CAT).hasProblemsAt();
    }

    @Test
    void severalBlocksAreToldApartAndTheirTextReadsBack() {
        var blocks = CreatureFiles.inText(String.join("\n", Fixtures.TEXTS))
                .orElseThrow()
                .blocks();
        assertThat(blocks)
                .extracting(Block::name)
                .containsExactly("Marsh Warden", "Salt Drake", "Reed Cat", "Reed Cat");
        blocks.forEach(block -> assertThat(Reading.ofText(block.text())).isEqualTo(Reading.of(block)));
    }

    @Test
    void aFiveEToolsCopyHasItsOriginalsFiguresAndItsOwnChanges() {
        var file = json(Fixtures.FIVE_E_TOOLS);
        file.withArrayProperty("monster").add(json("""
                {"name": "Ash Cat", "source": "Fen", "ac": [{"ac": 13, "from": ["natural armor"]}],
                 "resist": ["fire", {"resist": ["slashing"], "note": "from nonmagical attacks"}],
                 "spellcasting": [{"name": "Spellcasting", "headerEntries": ["Its spellcasting ability is Wisdom ({@dc 11})."],
                   "daily": {"2e": ["{@spell fog cloud|XPHB}"]}}],
                 "_copy": {"name": "Reed Cat", "_mod": {"trait": {"mode": "removeArr", "names": "Keen Smell"}}}}"""));
        Reading.of(CreatureFiles.inJson(file).orElseThrow().blocks().get(1))
                .hasProblemsAt()
                .has("""
                armorClass: {total: 13, natural: natural armor}
                hitPoints: {dice: 2d6+2, average: 9}
                resistances: {anything: [fire], nonmagical: [slashing]}
                spellcasting: {ability: wis, dc: 11, innate: {spell: Fog Cloud, perDay: 2}}
                features: []
                """);
    }

    @Test
    void foundryWorksOutArmorAndTheFiguresThatADescriptionLooksUp() {
        var actor = json(Fixtures.FOUNDRY_NEW);
        actor.withArrayProperty("items").addAll((ArrayNode) json("""
                [{"name": "Hide Armor", "type": "equipment", "system": {"equipped": true, "type": {"value": "medium"}, "armor": {"value": 12, "dex": 1}}},
                 {"name": "Multiattack", "type": "feat", "system": {"description": {"value": "The [[lookup @name lowercase]] makes two [[/item .c1]] attacks."}}},
                 {"name": "Yowl", "type": "feat", "system": {"uses": {"max": "1", "recovery": [{"period": "recharge", "formula": "6"}]},
                   "description": {"value": "<p><em>Wisdom Saving Throw: </em>DC [[lookup @save.dc.value activity=y]], each creature in a [[lookup @target.template.size activity=y]]-foot Cone.</p><p>Failure: [[/damage average]] damage, and the target has the &amp;Reference[prone apply=false] condition.</p>"},
                   "activities": {"y": {"type": "save", "activation": {"type": "bonus"}, "target": {"template": {"size": "15"}},
                     "save": {"ability": ["wis"], "dc": {"calculation": "con"}},
                     "damage": {"parts": [{"number": 2, "denomination": 6, "types": ["thunder"]}]}}}}}]"""));
        Reading.only(CreatureFiles.inJson(actor)).hasProblemsAt().has("""
                armorClass: {total: 13, armor: hide-armor}
                multiattack: [{attacks: {Claw: 2}, kind: any}]
                features:
                  - Keen Smell
                  - name: Yowl
                    use: bonus-action
                    limit: {recharge: 6}
                    affects: {area: {shape: cone, feet: 15}}
                    outcomes: {save: {ability: wis, dc: 11, damage: 2d6 thunder, failure: {condition: prone}}}
                """);
    }

    @Test
    void otherFilesAreLeftToOtherReaders() {
        assertThat(CreatureFiles.inText("Name,AC,HP,Speed\nCat,12,9,40")).isEmpty();
        assertThat(CreatureFiles.inText("The door is stout.\nAC 15; HP 20.\nIt is locked."))
                .isEmpty();
        assertThat(CreatureFiles.inJson(json(Fixtures.FOUNDRY_NEW.replace("npc", "character"))))
                .isEmpty();
        assertThat(CreatureFiles.inXml(Reading.xml("<compendium><spell/></compendium>")))
                .isEmpty();
    }
}
