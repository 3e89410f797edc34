package dev.rivet.compiler.rules;

import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Rounding;
import dev.rivet.ir.Type;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// An immutable node of a rule's pattern, condition or result. [Terms] makes them.
public final class Term {
    /// What a term stands for.
    public enum Kind {
        /// Any value, which the result needs in a register. Named twice, it is the same value.
        REGISTER,
        /// Any integer constant.
        CONSTANT,
        /// An object in the frame.
        SLOT,
        /// A symbol that `lui` reaches.
        ABSOLUTE,
        /// A symbol that `auipc` reaches.
        NEAR,
        /// One integer constant.
        NUMBER,
        /// In a pattern, an IR operation.
        OPERATION,
        /// A number computed from constants; as a condition, 0 is false.
        FORMULA,
        /// An instruction, whose arguments are its source registers in order and its immediate.
        INSTRUCTION,
        /// The load or store that suits the matched one: an address, or a base and an offset.
        ACCESS,
        /// A register that holds a computed constant.
        LOADED,
        /// `%hi` and `%lo` of a symbol.
        HIGH,
        LOW
    }

    /// How many variables there are; a match gives a value to each by its [#variable].
    public static final int VARIABLES = 8;

    static final String VARIABLE_NAMES = "xyzwCDSG";

    public final Kind kind;

    /// The value of a `NUMBER`, or the position of a variable.
    public final long number;

    /// For an `OPERATION` or a `REGISTER`, the float type that it must have, if any.
    public final @Nullable Type type;

    /// An [Op], a [Formula] or an [Insn].
    private final @Nullable Enum<?> head;

    /// The [Predicate] of a comparison, or the fixed [Rounding] of an instruction.
    private final @Nullable Enum<?> variant;

    private final Term[] arguments;

    Term(
            Kind kind,
            long number,
            @Nullable Type type,
            @Nullable Enum<?> head,
            @Nullable Enum<?> variant,
            Term... arguments) {
        this.kind = kind;
        this.number = number;
        this.type = type;
        this.head = head;
        this.variant = variant;
        this.arguments = arguments;
    }

    public int variable() {
        return (int) number;
    }

    public int arity() {
        return arguments.length;
    }

    public Term argument(int index) {
        return arguments[index];
    }

    public Op op() {
        return (Op) Objects.requireNonNull(head);
    }

    public Insn insn() {
        return (Insn) Objects.requireNonNull(head);
    }

    public @Nullable Predicate predicate() {
        return (Predicate) variant;
    }

    public @Nullable Rounding rounding() {
        return (Rounding) variant;
    }

    /// Whether this is an instruction's immediate, rather than one of its registers.
    public boolean isImmediate() {
        return kind == Kind.CONSTANT || kind == Kind.NUMBER || kind == Kind.FORMULA;
    }

    /// The number that an immediate stands for, sign-extended from `xlen` bits.
    ///
    /// @param constants the value of each constant variable
    public long evaluate(long[] constants, int xlen) {
        if (kind != Kind.FORMULA) {
            return kind == Kind.NUMBER ? number : constants[variable()];
        }
        long a = arguments.length > 0 ? arguments[0].evaluate(constants, xlen) : 0;
        long b = arguments.length > 1 ? arguments[1].evaluate(constants, xlen) : 0;
        return ((Formula) Objects.requireNonNull(head)).apply(a, b, xlen);
    }

    /// This term, for values of one float type only.
    Term of(Type required) {
        return new Term(kind, number, required, head, variant, arguments);
    }

    /// This instruction, with a fixed rounding mode.
    Term rounding(Rounding mode) {
        return new Term(kind, number, type, head, mode, arguments);
    }

    Term withArguments(Term... others) {
        return new Term(kind, number, type, head, variant, others);
    }

    Term[] arguments() {
        return arguments.clone();
    }

    @Override
    public String toString() {
        String name =
                switch (kind) {
                    case NUMBER -> Long.toString(number);
                    case REGISTER, CONSTANT -> VARIABLE_NAMES.substring(variable(), variable() + 1);
                    case INSTRUCTION -> insn().mnemonic();
                    case LOADED -> "li";
                    default -> (head == null ? kind : head).name().toLowerCase(Locale.ROOT);
                };
        name += variant == null ? "" : "." + variant.name().toLowerCase(Locale.ROOT);
        name += type == null ? "" : ":" + type;
        if (arguments.length == 0) {
            return name;
        }
        var joined = new StringJoiner(", ", name + "(", ")");
        for (Term argument : arguments) {
            joined.add(argument.toString());
        }
        return joined.toString();
    }
}
