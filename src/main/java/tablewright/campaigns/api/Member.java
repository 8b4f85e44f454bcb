package tablewright.campaigns.api;

/** One of the people in a campaign. */
public record Member(long accountId, String name, Role role) {
    public boolean isDm() {
        return role == Role.DM;
    }
}
