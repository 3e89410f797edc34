package dev.rivet.ir.analysis;

import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Signature;

/// What a call may do.
///
/// @param kinds a union of the constants here
/// @param captured one bit for each argument of which a copy may outlive the call, or be returned;
///   the last bit stands for all later arguments too
/// @param written the same, for each argument through which it may write
public record Effects(int kinds, long captured, long written) {
    public static final int READS_ARGUMENTS = 1;
    public static final int WRITES_ARGUMENTS = 2;

    /// Memory that the module can reach, other than through an argument.
    public static final int READS_OTHER = 4;

    public static final int WRITES_OTHER = 8;

    /// State that only other modules can reach, such as the allocator's.
    public static final int READS_HIDDEN = 16;

    public static final int WRITES_HIDDEN = 32;
    public static final int UNWINDS = 64;

    /// It may loop for ever, or end the program.
    public static final int DIVERGES = 128;

    /// It may compare the address of an argument that it does not capture. This only qualifies
    /// `captured`, so [#ANY] has no need of it.
    public static final int COMPARES = 256;

    public static final int READS = READS_ARGUMENTS | READS_OTHER | READS_HIDDEN;
    public static final int WRITES = WRITES_ARGUMENTS | WRITES_OTHER | WRITES_HIDDEN;
    public static final Effects ANY = new Effects(READS | WRITES | UNWINDS | DIVERGES, -1, -1);

    /// What the attributes of a function or a call allow.
    public static Effects of(Signature signature) {
        Attributes attributes = signature.function();
        int kinds = attributes.has(Attribute.MEMORY) ? parse(attributes) : READS | WRITES;
        kinds &= ~denied(attributes);
        kinds |= attributes.has(Attribute.NOUNWIND) ? 0 : UNWINDS;
        kinds |= attributes.has(Attribute.WILLRETURN) ? 0 : DIVERGES;
        long captured = -1;
        long written = -1;
        for (int i = Math.min(signature.parameters().size(), Long.SIZE - 1) - 1; i >= 0; i--) {
            Attributes parameter = signature.parameter(i);
            boolean copied = parameter.has(Attribute.BYVAL);
            kinds |= copied ? READS_ARGUMENTS : 0;
            if (copied
                    || parameter.has(Attribute.NOCAPTURE)
                    || parameter.text(Attribute.CAPTURES).equals("none")) {
                captured &= ~bit(i);
            }
            written &= copied || (denied(parameter) & WRITES) != 0 ? ~bit(i) : -1;
        }
        return new Effects(kinds, captured, written);
    }

    private static int denied(Attributes attributes) {
        return (attributes.has(Attribute.READNONE) ? READS | WRITES : 0)
                | (attributes.has(Attribute.READONLY) ? WRITES : 0)
                | (attributes.has(Attribute.WRITEONLY) ? READS : 0);
    }

    /// Reads `memory(read, argmem: readwrite)`. A location that rivet does not know counts as
    /// other.
    private static int parse(Attributes attributes) {
        int kinds = 0;
        for (String part : attributes.text(Attribute.MEMORY).split(",", -1)) {
            int colon = part.indexOf(':');
            String access = part.substring(colon + 1);
            int allowed =
                    (access.contains("read") ? READS : 0) | (access.contains("write") ? WRITES : 0);
            int location =
                    switch (colon < 0 ? "" : part.substring(0, colon).strip()) {
                        case "" -> READS | WRITES;
                        case "argmem" -> READS_ARGUMENTS | WRITES_ARGUMENTS;
                        case "inaccessiblemem" -> READS_HIDDEN | WRITES_HIDDEN;
                        default -> 0;
                    };
            kinds &= ~location;
            kinds |= allowed & (location == 0 ? READS_OTHER | WRITES_OTHER : location);
        }
        return kinds;
    }

    /// The bit of `captured` and `written` for an argument.
    public static long bit(int argument) {
        return 1L << Math.min(argument, Long.SIZE - 1);
    }

    /// What both allow.
    public Effects and(Effects other) {
        return new Effects(
                (kinds & other.kinds) | ((kinds | other.kinds) & COMPARES),
                captured & other.captured,
                written & other.written);
    }

    /// Whether it may do any of `wanted`.
    public boolean may(int wanted) {
        return (kinds & wanted) != 0;
    }

    public boolean captures(int argument) {
        return (captured & bit(argument)) != 0;
    }

    public boolean writesThrough(int argument) {
        return may(WRITES_ARGUMENTS) && (written & bit(argument)) != 0;
    }
}
