package tablewright.exchange.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import tablewright.exchange.files.Upload;

/** Small files of each format. */
public final class Fixtures {
    static final String BEYOND = """
            {"data": {"name": "Orla ", "baseHitPoints": 32, "race": {"fullName": "Hill Dwarf", "weightSpeeds": {"normal": {"walk": 25}}},
             "stats": [{"id": 1, "value": 15}, {"id": 2, "value": 12}, {"id": 3, "value": 13}, {"id": 4, "value": 14}, {"id": 5, "value": 10}, {"id": 6, "value": 8}],
             "overrideStats": [{"id": 6, "value": 11}], "currencies": {"gp": 12, "sp": 3},
             "classes": [{"level": 2, "definition": {"name": "Wizard", "hitDice": 6}, "classFeatures": [{"definition": {"id": 7, "requiredLevel": 4}}]},
                         {"level": 3, "isStartingClass": true, "definition": {"name": "Fighter", "hitDice": 10}, "subclassDefinition": {"name": "Champion"}}],
             "modifiers": {"race": [{"type": "bonus", "subType": "constitution-score", "value": 2}, {"type": "bonus", "subType": "hit-points-per-level", "value": 1}],
                           "class": [{"type": "bonus", "subType": "intelligence-score", "value": 2, "componentId": 7}]},
             "inventory": [{"equipped": true, "quantity": 1, "definition": {"id": 1, "name": "Longsword, +1", "type": "Longsword"}},
                           {"equipped": true, "quantity": 1, "definition": {"id": 2, "name": "Plate"}},
                           {"equipped": true, "isAttuned": true, "definition": {"id": 3, "name": "Gauntlets of Ogre Power", "canAttune": true,
                             "grantedModifiers": [{"type": "set", "subType": "strength-score", "value": 19}]}},
                           {"equipped": true, "definition": {"id": 4, "name": "Amulet of Health", "canAttune": true,
                             "grantedModifiers": [{"type": "set", "subType": "constitution-score", "value": 19}]}}]}}""";

    static final String FOUNDRY = """
            {"name": "Pell", "type": "character", "system": {"currency": {"gp": 4}, "attributes": {"hp": {"max": null}},
              "abilities": {"str": {"value": 8}, "dex": {"value": 16}, "con": {"value": 14}, "int": {"value": 10}, "wis": {"value": 12}, "cha": {"value": 13}}},
             "items": [{"name": "Rogue", "type": "class", "system": {"levels": 3, "hitDice": "d8",
               "advancement": [{"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": 2}}]}}]}""";

    static final String COMPENDIUM = """
            <?xml version="1.0"?>
            <compendium><item><name>Eel Spear</name><type>M</type><weight>3</weight><value>2.5</value><dmg1>1d6</dmg1><dmg2>1d8</dmg2>
            <dmgType>P</dmgType><property>T,V</property><range>20/60</range><text>Barbed.</text></item>
            <character><name>Ash</name><abilities>10,14,12,8,15,9,</abilities><hpMax>9</hpMax><class><name>Monk</name></class></character></compendium>""";

    static final String CAMPAIGN = """
            <data version="5"><campaign>
            <pc><label>Brann</label><name>Dwarf, Hill Cleric 5</name><abilities>14,8,15,12,18,10</abilities><hpMax>43</hpMax>
              <savingThrow><ability>4</ability><modifier>7</modifier></savingThrow></pc>
            <adventure><encounter><combatant><monster>Goblin</monster></combatant>
              <combatant><monster><label>Lurker 1</label><name>Reed Lurker</name><size>3</size><abilities>16,12,14,2,10,4</abilities>
                <hpMax>30</hpMax><cr>-1</cr><skill><id>16</id><modifier>3</modifier></skill>
                <action><name>Bite</name><attack><atk>5</atk><dmg>1d8+3</dmg></attack></action></monster></combatant>
              <item><name>Gold (gp)</name><quantity>40</quantity></item>
              <item><name>Reed Pike</name><type>5</type><damage1H>1d8</damage1H><damageType>2</damageType></item>
            </encounter></adventure></campaign>
            <pc><character><name>Ash</name><abilities>15,14,13,12,10,8,</abilities><hpMax>28</hpMax>
              <race><name>Halfling</name><mod><category>1</category><type>1</type><value>2</value></mod></race>
              <class><name>Fighter [2024]</name><level>3</level><feat><name>Martial Archetype: Champion</name></feat></class>
              <container><name>Backpack</name><item><name>Silver (sp)</name><quantity>3</quantity></item></container>
            </character></pc></data>""";

    static final String OPEN5E_ITEMS = """
            {"results": [
             {"slug": "a", "name": "Hook Axe", "category": "Martial Melee Weapons", "cost": "10 gp", "weight": "4 lb.",
              "damage_dice": "1d8", "damage_type": "slashing", "properties": ["versatile (1d10)"]},
             {"slug": "b", "name": "Mire Coat", "type": "Armor (leather)", "rarity": "rare", "requires_attunement": "requires attunement"},
             {"slug": "c", "name": "Mire Blade", "type": "Weapon (any sword)", "rarity": "very rare"},
             {"key": "d", "name": "Bark Mail", "category": {"name": "Armor"}, "weight": "20.000", "cost": "1500.00",
              "armor": {"category": "medium", "ac_base": 13, "ac_display": "13 + Dex modifier (max 2)"}}]}""";

    static final String FIVE_E_TOOLS_ITEMS = """
            {"baseitem": [{"name": "War Fork", "type": "M|XPHB", "weight": 4, "value": 1250, "dmg1": "1d8", "dmgType": "P"}],
             "item": [{"name": "Bog Plate", "type": "HA", "rarity": "rare", "ac": 18, "bonusAc": "+1", "entries": ["Casts {@spell entangle|phb}."]}]}""";

    static final String PRICES = "Name,Cost,Weight\nCrème pot,\"1,500 gp\",1.5 lb.\nNails (40),2 sp,1/4\n";

    private Fixtures() {}

    public static String statBlock(String name, int hitPoints) {
        return """
                %s
                Medium beast, unaligned
                Armor Class 13 (natural armor)
                Hit Points %d (4d8 + 4)
                Speed 30 ft., swim 30 ft.
                STR DEX CON INT WIS CHA
                14 (+2) 12 (+1) 13 (+1) 2 (-4) 10 (+0) 5 (-3)
                Senses passive Perception 10
                Challenge 1 (200 XP)
                Slick. Mud does not slow it.
                Actions
                Multiattack. It makes two bite attacks.
                Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage.
                Spit (Recharge 5-6). Each creature in a 15-foot cone must make a DC 11 Dexterity saving throw, taking 7 (2d6) acid damage on a failed save, or half as much damage on a successful one.

                """.formatted(name, hitPoints);
    }

    static byte[] workbook(String rows) {
        String relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        var parts = Map.of(
                "[Content_Types].xml",
                "<Types><Override PartName=\"/xl/workbook.xml\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml\"/></Types>",
                "xl/workbook.xml",
                "<workbook xmlns:r=\"" + relations
                        + "\"><sheets><sheet name=\"Shop\" sheetId=\"1\" r:id=\"a\"/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id=\"a\" Target=\"worksheets/sheet1.xml\"/></Relationships>",
                "xl/worksheets/sheet1.xml",
                "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var part : new TreeMap<>(parts).entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    static Haul read(String file) {
        return read(file.getBytes(UTF_8));
    }

    static Haul read(byte[] file) {
        try (var upload = Upload.of(new ByteArrayInputStream(file))) {
            return Haul.of(upload);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
