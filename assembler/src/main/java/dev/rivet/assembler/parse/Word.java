package dev.rivet.assembler.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.assembler.Expr;
import dev.rivet.core.isa.RegisterClass;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// A name, with what it has been found to mean. Equal names are the same word.
final class Word {
    /// The text of an expression.
    record Formula(Input input, int from, int to) {}

    private static final int UNKNOWN = -2;

    /// The longest name of a register: `zero`, `fs11`.
    private static final int MAX_REGISTER_NAME = 4;

    final String text;
    final byte[] bytes;
    final int hash;

    /// The next word in its bucket of [Words].
    @Nullable Word next;

    @Nullable Macro macro;
    @Nullable Directives directives;
    Form @Nullable [] forms;

    /// What the name stands for in an expression.
    Expr value;

    /// Whether `.set` may change it, and whether it must be referred to by name, as an export or an
    /// ifunc must, rather than by its value.
    boolean assigned;

    boolean exported;

    /// Whether `.set` has changed it.
    boolean reassigned;

    /// What `.eqv` gave it.
    @Nullable Formula formula;

    /// Whether an expression has named it.
    boolean used;

    private int x = UNKNOWN;
    private int f = UNKNOWN;
    private int v = UNKNOWN;
    private @Nullable String lowerCase;

    Word(byte[] bytes, int hash) {
        this.bytes = bytes;
        this.hash = hash;
        this.text = new String(bytes, UTF_8);
        this.value = Expr.of(text);
    }

    /// Mnemonics and directives may be written in either case.
    String lowerCase() {
        if (lowerCase == null) {
            lowerCase = text.toLowerCase(Locale.ROOT);
        }
        return lowerCase;
    }

    boolean isRegister() {
        return register(RegisterClass.X) >= 0 || f >= 0 || v >= 0;
    }

    /// The register of that class which it names, or -1.
    int register(RegisterClass registers) {
        if (x == UNKNOWN) {
            boolean possible = bytes.length <= MAX_REGISTER_NAME && !text.startsWith(".");
            x = possible ? RegisterClass.X.number(text) : -1;
            f = possible && text.startsWith("f") ? RegisterClass.F.number(text) : -1;
            v = possible && text.startsWith("v") ? RegisterClass.V.number(text) : -1;
        }
        return registers == RegisterClass.X ? x : registers == RegisterClass.F ? f : v;
    }
}
