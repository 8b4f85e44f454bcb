package tablewright.encounters.prep;

import jakarta.persistence.AttributeConverter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;
import tablewright.rules.sheet.Pick;

/** What the DM has picked for a group, by {@link Pick#key}. Picks of rules that are not in force now are kept. */
record GroupPicks(Map<String, String> values) {
    static final GroupPicks NONE = new GroupPicks(Map.of());

    static List<Pick> offered(Membership dm) {
        return Rulesets.of(dm.rules()).picks().stream()
                .filter(pick -> pick.isFor(false))
                .toList();
    }

    /** An empty value leaves the creature as it is. A pick that is not offered must be among those {@code stored}. */
    static GroupPicks read(@Nullable Map<String, String> typed, List<Pick> offered, List<GroupPicks> stored) {
        var values = new TreeMap<String, String>();
        Objects.requireNonNullElse(typed, Map.<String, String>of()).forEach((key, given) -> {
            var value = Fields.optionalText("The pick", given, 100);
            if (value.isEmpty()) return;
            var pick = offered.stream()
                    .filter(it -> it.key().equalsIgnoreCase(key.strip()))
                    .findFirst();
            if (pick.isPresent()) values.put(pick.get().key(), pick.get().read(value));
            else if (stored.stream().anyMatch(it -> value.equals(it.values.get(key)))) values.put(key, value);
            else throw unknown(key, offered);
        });
        return new GroupPicks(values);
    }

    /** Those that mean something under these rules. */
    Map<String, String> among(List<Pick> offered) {
        var inForce = new TreeMap<>(values);
        inForce.entrySet()
                .removeIf(it -> offered.stream()
                        .filter(pick -> pick.key().equals(it.getKey()))
                        .flatMap(pick -> pick.values().stream())
                        .noneMatch(value -> value.key().equals(it.getValue())));
        return inForce;
    }

    private static Refusal unknown(String key, List<Pick> offered) {
        var keys = offered.stream().map(Pick::key).collect(Collectors.joining(", "));
        return Refusal.badInput("This campaign's rules have no pick “" + key + "” for creatures."
                + (keys.isEmpty() ? "" : " Use one of: " + keys + "."));
    }

    public static class AsJson implements AttributeConverter<GroupPicks, String> {
        @Override
        public String convertToDatabaseColumn(GroupPicks picks) {
            return StoredJson.write(picks);
        }

        @Override
        public GroupPicks convertToEntityAttribute(String json) {
            return StoredJson.read(json, GroupPicks.class);
        }
    }
}
