package tablewright.platform.api;

/** Where other devices find this server. */
public interface PublicAddress {
    /** The full address of a path that starts with a slash. */
    String of(String path);

    /** False when the server listens only to its own computer, or that computer is on no network. */
    boolean isReachable();
}
