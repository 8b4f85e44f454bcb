package tablewright.exchange.text;

/** Something that was not understood, and its place: {@code Lich › Actions › Paralyzing Touch}. */
public record Problem(String where, String message) {}
