package tablewright.benchmarks;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import tablewright.exchange.imports.Fixtures;

/**
 * Reads and saves a file of stat blocks over HTTP, into a new campaign each time. Small and large ones take turns, for
 * 1,500 characters on average, like the SRD's. With {@code -wi 0 -i 1} it times a server that has just started.
 */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 2)
@Measurement(iterations = 5)
public class ImportBenchmark extends PageBenchmark {
    private static final String LARGE = """
            Fen Tyrant %d
            Huge monstrosity, neutral evil
            Armor Class 17 (natural armor)
            Hit Points %d (16d12 + 64)
            Speed 40 ft., swim 60 ft.
            STR DEX CON INT WIS CHA
            22 (+6) 12 (+1) 19 (+4) 14 (+2) 15 (+2) 17 (+3)
            Saving Throws Con +8, Wis +6
            Skills Perception +6, Stealth +5
            Damage Resistances cold; bludgeoning, piercing, and slashing from nonmagical attacks
            Damage Immunities poison
            Condition Immunities frightened, poisoned
            Senses darkvision 120 ft., passive Perception 16
            Languages Aquan, Common
            Challenge 12 (8,400 XP)
            Legendary Resistance (2/Day). It can turn a failed saving throw into a success.
            Closing Wounds. The tyrant regains 10 hit points at the start of its turn. If it takes fire damage, this trait doesn't function at the start of its next turn.
            Innate Spellcasting. Its spellcasting ability is Charisma (spell save DC 15). It can innately cast the following spells:
            At will: fog cloud, detect magic
            2/day each: hold person, blight
            Actions
            Multiattack. The tyrant makes three attacks: one with its bite and two with its coils.
            Bite. Melee Weapon Attack: +10 to hit, reach 10 ft., one target. Hit: 19 (3d8 + 6) piercing damage plus 7 (2d6) poison damage. The target must succeed on a DC 16 Constitution saving throw or be poisoned for 1 minute. It can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.
            Coils. Melee Weapon Attack: +10 to hit, reach 15 ft., one creature. Hit: 13 (2d6 + 6) bludgeoning damage, and the target is grappled (escape DC 16). Until this grapple ends, the target is restrained.
            Marsh Gas (Recharge 5-6). The tyrant belches gas in a 40-foot cone. Each creature in that area must make a DC 16 Constitution saving throw, taking 42 (12d6) poison damage on a failed save, or half as much damage on a successful one.
            Legendary Actions
            The tyrant can take 3 legendary actions, one at a time, after the turns of others.
            Lash. The tyrant makes a coils attack.
            Wallow (Costs 2 Actions). Each creature within 15 feet of the tyrant must succeed on a DC 18 Dexterity saving throw or take 13 (2d6 + 6) bludgeoning damage and be knocked prone.

            """;

    @Param({"200", "2000"})
    int creatures;

    private PackagedServer server;
    private String file;
    private String imports;

    @Setup
    public void start() throws Exception {
        server = new PackagedServer();
        file = IntStream.range(0, creatures)
                .mapToObj(it ->
                        it % 2 == 0 ? Fixtures.statBlock("Eel " + it, 20 + it % 9) : LARGE.formatted(it, 160 + it % 9))
                .collect(Collectors.joining());
    }

    @Setup(Level.Iteration)
    public void startCampaign() throws Exception {
        imports = "/api/campaigns/"
                + server.api("/api/campaigns", Map.of("name", "Benchmark", "preset", "all"))
                        .get("id") + "/imports";
    }

    @Benchmark
    public String importCreatures() throws Exception {
        return server.upload(imports, file);
    }

    @TearDown
    public void stop() {
        server.close();
    }
}
