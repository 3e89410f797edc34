package dev.rivet.compiler.optimize.edit;

import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.analysis.Effects;

/// The functions of the C library that the optimiser knows.
public final class Library {
    private static final Effects READS = new Effects(Effects.READS_ARGUMENTS, 0, 0);

    /// Its result points into its first argument.
    private static final Effects SEARCHES = new Effects(Effects.READS_ARGUMENTS, 1, 0);

    private static final Effects COPIES =
            new Effects(Effects.READS_ARGUMENTS | Effects.WRITES_ARGUMENTS, 1, 1);

    /// It may set `errno`, but keeps no pointer.
    private static final Effects WRITES_ERRNO =
            new Effects(Effects.READS | Effects.WRITES | Effects.DIVERGES | Effects.UNWINDS, 0, -1);

    private Library() {}

    /// The name of the library function that `call` calls, or empty.
    public static String calledBy(Routine routine, int call) {
        Body body = routine.body();
        Function callee = body.callee(call);
        return callee != null
                        && callee.isDeclaration()
                        && !body.has(call, Flags.MUST_TAIL)
                        && !body.callHas(call, Attribute.NOBUILTIN)
                        && routine.mayAssumeLibrary(callee.name())
                ? callee.name()
                : "";
    }

    /// What the standard allows a function of this name to do.
    public static Effects effectsOf(String name) {
        return switch (name) {
            case "strlen", "strnlen", "strcmp", "strncmp", "memcmp", "bcmp", "strspn", "strcspn" ->
                    READS;
            case "strchr", "strrchr", "memchr", "strstr", "strpbrk" -> SEARCHES;
            case "strcpy", "strncpy", "strcat", "strncat", "memcpy", "memmove", "memset" -> COPIES;
            case "puts", "fputs", "fwrite", "atoi", "atol" -> WRITES_ERRNO;
            default -> Effects.ANY;
        };
    }
}
