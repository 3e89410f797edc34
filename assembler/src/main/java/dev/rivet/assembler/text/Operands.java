package dev.rivet.assembler.text;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.isa.CsrNames;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Keywords;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.RegisterList;
import dev.rivet.core.isa.Registers;
import dev.rivet.core.isa.Syntax;
import dev.rivet.core.isa.Vtype;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Matches an instruction's text against one syntax. Several may be tried, so a mismatch is only
/// noted, and the one that got furthest becomes the error.
final class Operands {
    private static final int MAX_OPERANDS = 8;
    private static final long MISMATCH = Long.MIN_VALUE;

    /// After a match: the values, in the syntax's order.
    final int[] values = new int[MAX_OPERANDS];

    /// After a match: the operand that waits for a symbol, whose value is 0 meanwhile.
    @Nullable Expr symbolic;

    private final ObjectSink sink;
    private final Expressions expressions;
    private String mnemonic = "";
    private int furthest;
    private @Nullable Supplier<Diagnostic> complaint;

    Operands(ObjectSink sink, Expressions expressions) {
        this.sink = sink;
        this.expressions = expressions;
    }

    void begin(String mnemonic) {
        this.mnemonic = mnemonic;
        furthest = -1;
        complaint = null;
    }

    @Nullable Diagnostic complaint() {
        return complaint == null ? null : complaint.get();
    }

    /// The number of the register that comes next, or -1 if none does.
    static int register(Scanner in, RegisterClass file) {
        int start = in.position();
        int number = file.number(in.word().toLowerCase(Locale.ROOT));
        in.at = number < 0 ? start : in.at;
        return number;
    }

    boolean match(Scanner in, Syntax syntax, int infix, Isa isa) {
        symbolic = null;
        int count = syntax.writtenCount();
        for (int i = 0; i < count; i++) {
            Field field = syntax.operand(i);
            boolean follows = i > 0 && !syntax.isOffset(i - 1);
            if (in.atEnd() && (field == Field.RM || field == Field.EXACT || field == Field.VM)) {
                values[i] = field.defaultValue();
                continue;
            } else if (follows && !in.accept(',')) {
                return expected(in, in.atEnd() ? "another operand" : "','") != MISMATCH;
            }
            long value =
                    syntax.isBase(i)
                            ? base(in, field, isa)
                            : syntax.isOffset(i) && isBareBase(in) ? 0 : operand(in, field, isa);
            if (value == MISMATCH) {
                return false;
            }
            values[i] = (int) value;
        }
        values[count] = infix;
        return true;
    }

    /// Notes that the text goes on after the last operand.
    void noteExcess(Scanner in) {
        expected(in, "the end of the line");
    }

    private static boolean isBareBase(Scanner in) {
        int start = in.position();
        boolean bare = in.accept('(') && register(in, RegisterClass.X) >= 0 && in.accept(')');
        in.at = start;
        return bare;
    }

    private long base(Scanner in, Field field, Isa isa) {
        in.acceptWord("0"); // an instruction with no offset allows this one
        if (!in.accept('(')) {
            return expected(in, "a base register in parentheses");
        }
        long number = operand(in, field, isa);
        return number == MISMATCH || in.accept(')') ? number : expected(in, "')'");
    }

    private long operand(Scanner in, Field field, Isa isa) {
        int start = in.position();
        RegisterClass file = field.registerClass(isa);
        if (file != null) {
            int number = register(in, file);
            if (number < 0) {
                return expected(
                        in,
                        file == RegisterClass.X
                                ? "an integer register"
                                : file == RegisterClass.F
                                        ? "a floating-point register"
                                        : "a vector register");
            }
            String rule =
                    number >= isa.registerCount() && file == RegisterClass.X
                            ? "RVE has only x0 to x15"
                            : field.isPair(isa) ? "a pair starts at an even register" : "";
            return field.allows(number, isa)
                    ? number
                    : mismatch(in, start, "'" + mnemonic + "' cannot use this register here", rule);
        }
        long value =
                switch (field.kind()) {
                    case MASK ->
                            in.word().equalsIgnoreCase("v0.t")
                                    ? Field.MASKED
                                    : back(in, start, "'v0.t'");
                    case ROUNDING -> rounding(in, start);
                    case FENCE -> fence(in, start);
                    case FLI -> floatConstant(in, start);
                    case LIST -> registerList(in, start);
                    case STACK -> stackAdjustment(in, field, isa);
                    case CSR -> csr(in, field);
                    case VTYPE ->
                            Vtype.SEW_NAMES.contains(peekWord(in))
                                    ? vtype(in)
                                    : immediate(in, field);
                    default -> immediate(in, field);
                };
        if (value == MISMATCH || symbolic != null || field.allows(value, isa)) {
            return value;
        }
        // On RV32 a constant may be written as its unsigned bits.
        long signed = value << 32 >> 32;
        return !isa.is64() && value >>> 32 == 0 && field.allows(signed, isa)
                ? signed
                : outOfRange(in, start, field, value, isa);
    }

    private long immediate(Scanner in, Field field) {
        int start = in.position();
        boolean target = field.kind() == Field.Kind.TARGET;
        if (in.atEnd()
                || in.peek() == ','
                || (!target
                        && !Scanner.isDigit(in.peek())
                        && RegisterClass.X.number(peekWord(in)) >= 0)) {
            return expected(in, target ? "a label" : "a constant");
        }
        Expr expr = expressions.operand(in);
        Modifier modifier =
                expr instanceof Expr.Special special ? special.modifier() : Modifier.NONE;
        if (modifier != Modifier.NONE && !suits(modifier, field)) {
            return mismatch(
                    in, start, "'" + mnemonic + "' cannot take %" + modifier.spelling(), "");
        }
        OptionalLong constant =
                target
                        ? OptionalLong.empty()
                        : sink.constant(
                                expr instanceof Expr.Special special ? special.operand() : expr);
        if (constant.isPresent() && modifier == Modifier.NONE) {
            return constant.getAsLong() == MISMATCH ? MISMATCH + 1 : constant.getAsLong();
        } else if (constant.isPresent() && (modifier == Modifier.HI || modifier == Modifier.LO)) {
            long low = constant.getAsLong() << 52 >> 52;
            return modifier == Modifier.LO ? low : (constant.getAsLong() - low) >> 12 & 0xfffff;
        } else if (field.role() != Field.Role.IMM) {
            return mismatch(
                    in,
                    start,
                    field == Field.CSR ? "unknown control register" : "this must be a constant",
                    "");
        }
        symbolic = expr;
        return 0;
    }

    private static boolean suits(Modifier modifier, Field field) {
        boolean high = modifier.spelling().endsWith("hi");
        return high
                ? field == Field.IMM20
                : modifier.spelling().endsWith("lo")
                        && (field == Field.IMM12 || field == Field.SIMM12);
    }

    private long csr(Scanner in, Field field) {
        int number = CsrNames.number(peekWord(in));
        if (number < 0) {
            return immediate(in, field);
        }
        in.word();
        return number;
    }

    private long rounding(Scanner in, int start) {
        String word = in.word().toLowerCase(Locale.ROOT);
        return word.isEmpty() || !Keywords.ROUNDING.contains(word)
                ? back(in, start, "a rounding mode")
                : Keywords.ROUNDING.indexOf(word);
    }

    private long fence(Scanner in, int start) {
        String word = in.word().toLowerCase(Locale.ROOT);
        int bits = 0;
        for (int i = 0; i < word.length() && !word.equals("0"); i++) {
            int index = Keywords.FENCE_LETTERS.indexOf(word.charAt(i));
            bits |= index < 0 ? -1 : 8 >> index;
        }
        return bits < 0 || word.isEmpty() ? back(in, start, "some of the letters 'iorw'") : bits;
    }

    private long floatConstant(Scanner in, int start) {
        String text = DataDirectives.floatText(in);
        for (int index = 0; index < Keywords.FLI.size(); index++) {
            boolean numeric =
                    text.matches("-?([\\d.]+(e[-+]?\\d+)?|0x[\\da-f.]+p[-+]?\\d+)|Infinity|NaN")
                            && text.chars().filter(c -> c == '.').count() < 2
                            && !text.matches("-?(0x)?\\.([ep].*)?");
            boolean least = Keywords.FLI.get(index).equals("min");
            if (least
                    ? text.equals("min")
                    : numeric
                            && Double.compare(Double.parseDouble(text), Keywords.fliValue(index, 0))
                                    == 0) {
                return index;
            }
        }
        return mismatch(
                in,
                start,
                "'" + mnemonic + "' cannot load this constant",
                "it has " + String.join(", ", Keywords.FLI));
    }

    /// `e32 [, m2] [, ta] [, ma]`
    private long vtype(Scanner in) {
        int sew = 8 << Vtype.SEW_NAMES.indexOf(in.word().toLowerCase(Locale.ROOT));
        int bits = Vtype.of(sew, 0, false, false);
        while (in.accept(',')) {
            int start = in.position();
            String word = in.word().toLowerCase(Locale.ROOT);
            switch (word) {
                case "ta" -> bits |= Vtype.TAIL_AGNOSTIC;
                case "ma" -> bits |= Vtype.MASK_AGNOSTIC;
                case "tu", "mu" -> {}
                default -> {
                    if (word.isEmpty() || !Vtype.LMUL_NAMES.contains(word)) {
                        return back(
                                in, start, "a group size such as 'm2', or a policy such as 'ta'");
                    }
                    bits |= Vtype.LMUL_NAMES.indexOf(word);
                }
            }
        }
        return bits;
    }

    /// `{ra, s0-s2}`, or the same with `x` names.
    private long registerList(Scanner in, int start) {
        int listed = 0;
        for (boolean more = in.accept('{'); more; more = in.accept(',')) {
            boolean byNumber = peekWord(in).startsWith("x");
            int first = register(in, RegisterClass.X);
            int last = in.accept('-') ? register(in, RegisterClass.X) : first;
            for (int number = Math.max(first, 0); number <= Math.max(last, 0); number++) {
                listed |=
                        byNumber || number <= Registers.S1 || number >= Registers.S2
                                ? 1 << number
                                : 0;
            }
        }
        for (int list = RegisterList.RA_ONLY;
                list <= RegisterList.ALL && in.peek() == '}';
                list++) {
            int wanted = 0;
            for (int i = 0; i < RegisterList.size(list); i++) {
                wanted |= 1 << RegisterList.register(i);
            }
            if (listed == wanted && in.accept('}')) {
                return list;
            }
        }
        return mismatch(
                in,
                start,
                "this is not a list that '" + mnemonic + "' can take",
                "write {ra}, {ra, s0} or {ra, s0-sN}, where N is not 10");
    }

    private long stackAdjustment(Scanner in, Field field, Isa isa) {
        int start = in.position();
        int sign = field == Field.PUSHED ? -1 : 1;
        int least = RegisterList.stackBytes(values[0], isa.xlen());
        long extra = sign * expressions.constant(in) - least;
        String hint =
                "this list allows "
                        + sign * least
                        + " to "
                        + sign * (least + field.max())
                        + ", in steps of 16";
        return field.fits(extra) ? extra : mismatch(in, start, "bad stack adjustment", hint);
    }

    private long outOfRange(Scanner in, int start, Field field, long value, Isa isa) {
        boolean offset = in.peek() == '(';
        int max =
                field.kind() == Field.Kind.SHIFT
                        ? Math.min(field.max(), isa.xlen() - 1)
                        : field.max();
        String range =
                "must be "
                        + (field.step() > 1 ? "a multiple of " + field.step() + " " : "")
                        + "between "
                        + field.min()
                        + " and "
                        + max;
        String message =
                (offset ? "offset " : "") + value + " is out of range for '" + mnemonic + "'";
        String hint =
                field != Field.IMM12 && field != Field.SIMM12
                        ? ""
                        : offset
                                ? "add part of it to the base register first"
                                : "load it into a register with 'li'";
        int end = in.at;
        return note(
                2 * start + 1,
                () -> {
                    in.at = end;
                    return in.diagnostic(start, message)
                            .withLabel(
                                    value >= field.min()
                                                    && value <= max
                                                    && value % field.step() == 0
                                            ? "this value is reserved"
                                            : range)
                            .withHint(hint);
                });
    }

    private long mismatch(Scanner in, int start, String message, String hint) {
        int end = in.at;
        return note(
                2 * start + 1,
                () -> {
                    in.at = end;
                    return in.diagnostic(start, message).withHint(hint);
                });
    }

    private long back(Scanner in, int start, String expected) {
        in.at = start;
        return expected(in, expected);
    }

    private long expected(Scanner in, String expected) {
        int start = in.position();
        return note(
                2 * start,
                () -> {
                    in.at = start;
                    return in.unexpected(expected).diagnostics().getFirst();
                });
    }

    /// At one place, a bad value counts as further than a wrong kind of operand.
    private long note(int progress, Supplier<Diagnostic> diagnostic) {
        if (progress > furthest) {
            furthest = progress;
            complaint = diagnostic;
        }
        return MISMATCH;
    }

    private static String peekWord(Scanner in) {
        int start = in.position();
        String word = in.word();
        in.at = start;
        return word.toLowerCase(Locale.ROOT);
    }
}
