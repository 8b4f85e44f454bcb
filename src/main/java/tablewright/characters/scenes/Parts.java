package tablewright.characters.scenes;

import io.quarkus.qute.TemplateInstance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A page's live parts. Each is sent again only when its HTML differs from what the browser has, so that the others keep
 * their scroll position, focus and open details.
 */
public record Parts(List<Part> all) {
    /** {@code place} says where on its page it goes. */
    public record Part(int number, String place, String html) {
        String stamp() {
            return Integer.toUnsignedString(html.hashCode(), Character.MAX_RADIX);
        }
    }

    /** A page must add the same places in the same order each time, also those that are empty now. */
    public static final class Builder {
        private final List<Part> parts = new ArrayList<>();

        public Builder add(String place, Optional<TemplateInstance> card) {
            parts.add(new Part(
                    parts.size(), place, card.map(it -> it.render().strip()).orElse("")));
            return this;
        }

        public Builder add(String place, TemplateInstance card) {
            return add(place, Optional.of(card));
        }

        public boolean hasAnyAt(String place) {
            return parts.stream().anyMatch(it -> it.place.equals(place) && !it.html.isEmpty());
        }

        public Parts build() {
            return new Parts(List.copyOf(parts));
        }
    }

    public List<Part> at(String place) {
        return all.stream().filter(it -> it.place.equals(place)).toList();
    }

    public String stamps() {
        return all.stream().map(Part::stamp).collect(Collectors.joining("."));
    }

    public List<Part> changedFrom(String stamps) {
        var known = stamps.split("\\.", -1);
        return all.stream()
                .filter(it -> it.number >= known.length || !known[it.number].equals(it.stamp()))
                .toList();
    }
}
