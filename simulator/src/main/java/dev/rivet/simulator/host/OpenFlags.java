package dev.rivet.simulator.host;

/// The flags of Linux's `open`.
public final class OpenFlags {
    public static final int READ_ONLY = 0;
    public static final int WRITE_ONLY = 01;
    public static final int READ_WRITE = 02;
    public static final int ACCESS_MODE = 03;
    public static final int CREATE = 0100;
    public static final int EXCLUSIVE = 0200;
    public static final int TRUNCATE = 01000;
    public static final int APPEND = 02000;
    public static final int NONBLOCK = 04000;
    public static final int DIRECTORY = 0200000;
    public static final int NOFOLLOW = 0400000;
    public static final int CLOSE_ON_EXEC = 02000000;
    public static final int TEMPORARY = 020000000;

    private OpenFlags() {}

    public static boolean reads(int flags) {
        return (flags & ACCESS_MODE) != WRITE_ONLY;
    }

    public static boolean writes(int flags) {
        return (flags & ACCESS_MODE) != READ_ONLY;
    }
}
