package dev.rivet.ir.read;

/// The limits on a module, in either form.
public final class Limits {
    /// How deeply types, constants and metadata may nest. It bounds every recursion over them.
    public static final int MAX_NESTING = 256;

    public static final int MAX_ADDRESS_SPACE = (1 << 24) - 1;
    public static final int MAX_LANES = 1 << 16;

    /// Sixteen times what the largest register group holds.
    public static final int MAX_SCALABLE_LANES = 1024;

    public static final int MAX_TUPLE_FIELDS = 8;

    private Limits() {}
}
