package tablewright.bestiary;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Catalog;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Rack;
import tablewright.spells.api.SpellList;

/** The built-in creatures with no database, for those whose gear the tests have figures for. */
public final class PlainBestiary {
    private static final Weapon GREATAXE = new Weapon(
            "greataxe",
            "Greataxe",
            true,
            false,
            Damage.parse("1d12 slashing"),
            null,
            null,
            Set.of(Weapon.Property.HEAVY, Weapon.Property.TWO_HANDED),
            new Weapon.Speeds(0, 0, 0));
    private static final Armor HIDE = new Armor("hide-armor", "Hide Armor", Armor.Weight.MEDIUM, 12, 2);
    private static final Armor SPLINT = new Armor("splint-armor", "Splint Armor", Armor.Weight.HEAVY, 17, 7);

    private PlainBestiary() {}

    /** {@code type} names the file that it is in, such as {@code humanoid}. */
    public static StatBlock creature(String type, String key) {
        return CreatureFormat.read(CreatureFormat.file(type).get(key))
                .toCreature(key, new TestGear(), SpellList.builtIn())
                .statBlock();
    }

    /** A catalog of the gear that the tests have figures for. */
    public record TestGear() implements Catalog {
        @Override
        public CampaignItems of(long campaignId) {
            throw new UnsupportedOperationException();
        }

        @Override
        public CampaignItems of(Membership member) {
            throw new UnsupportedOperationException();
        }

        @Override
        public List<Weapon> weapons() {
            return Stream.of(Gear.WEAPONS, Rack.ALL, List.of(GREATAXE))
                    .flatMap(List::stream)
                    .toList();
        }

        @Override
        public List<Armor> armors() {
            return Stream.concat(Gear.ARMORS.stream(), Stream.of(HIDE, SPLINT)).toList();
        }

        @Override
        public List<Shield> shields() {
            return Gear.SHIELDS;
        }
    }
}
