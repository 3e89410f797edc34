package dev.rivet.assembler.parse;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.RegisterList;
import dev.rivet.core.isa.Syntax;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/// Matches the text against one operand at a time. A mismatch is not yet an error, since another
/// form may fit, so the one that got furthest is remembered for the message.
final class Operands {
    /// What [#read] gives for a mismatch. No field holds it.
    static final int MISMATCH = Integer.MIN_VALUE;

    private final Scanner in;
    private final Expressions expressions;
    private final ObjectSink sink;
    private final NamedOperands named;

    /// The immediate, if its value is not known yet.
    @Nullable Expr symbolic;

    Modifier modifier = Modifier.NONE;

    private int failedAt;
    private int failedEnd;
    private @Nullable Field failedField;
    private String expectation = "";
    private boolean outOfRange;
    private long failedValue;

    Operands(Scanner in, Expressions expressions, ObjectSink sink) {
        this.in = in;
        this.expressions = expressions;
        this.sink = sink;
        this.named = new NamedOperands(in);
    }

    void startStatement() {
        failedAt = -1;
        startForm();
    }

    void startForm() {
        symbolic = null;
        modifier = Modifier.NONE;
    }

    /// Reads all the operands of `syntax` into `values`.
    boolean match(Syntax syntax, int[] values, Isa isa) {
        int count = syntax.writtenCount();
        for (int i = 0; i < count; i++) {
            Field field = syntax.operand(i);
            boolean joined = i == 0 || syntax.isOffset(i - 1);
            if (!joined && !in.accept(',')) {
                values[i] = field.defaultValue();
                if (values[i] == Field.NO_DEFAULT || field.mask() == 0) {
                    return fail("','");
                }
                continue;
            }
            if (syntax.isBase(i)) {
                values[i] = base(field, isa, i > 0 && syntax.isOffset(i - 1));
            } else if (syntax.isOffset(i)) {
                values[i] = offset(field, isa);
            } else {
                values[i] =
                        field.kind() == Field.Kind.STACK
                                ? stack(field, values[0], isa)
                                : read(field, isa);
            }
            if (values[i] == MISMATCH) {
                return false;
            }
        }
        return true;
    }

    /// An offset may be left out before its base register.
    int offset(Field field, Isa isa) {
        return isBaseNext() ? 0 : read(field, isa);
    }

    private boolean isBaseNext() {
        int start = in.at;
        boolean found = in.accept('(') && in.register(RegisterClass.X) >= 0 && in.accept(')');
        in.at = start;
        return found;
    }

    /// A register in parentheses. Where the instruction has no offset, a zero may stand for one.
    int base(Field field, Isa isa, boolean hasOffset) {
        if (!hasOffset && !isBaseNext()) {
            int start = in.at;
            if (isRegisterNext()
                    || in.atEnd()
                    || sink.constant(expressions.parse()).orElse(1) != 0) {
                in.at = start;
                fail("a register in parentheses, with no offset");
                return MISMATCH;
            }
        }
        int register = punctuation('(') ? read(field, isa) : MISMATCH;
        return register != MISMATCH && punctuation(')') ? register : MISMATCH;
    }

    boolean punctuation(char c) {
        return in.accept(c) || fail("'" + c + "'");
    }

    int read(Field field, Isa isa) {
        int start = in.position();
        RegisterClass registers = field.registerClass(isa);
        int value = registers != null ? in.register(registers) : named.read(field);
        if (value >= 0) {
            return field.allows(value, isa) ? value : mismatch(start, field);
        } else if (registers != null || !takesNumber(field) || in.atEnd()) {
            return mismatch(start, field);
        }
        in.at = start;
        if (field.kind() != Field.Kind.TARGET && isRegisterNext()) {
            return mismatch(start, field);
        }
        return number(field, isa, start);
    }

    private static boolean takesNumber(Field field) {
        return switch (field.kind()) {
            case SIGNED, UNSIGNED, SHIFT, TARGET, CSR, VTYPE -> true;
            default -> false;
        };
    }

    private boolean isRegisterNext() {
        int start = in.at;
        Word word = in.word();
        in.at = start;
        return word != null && !word.assigned && word.isRegister();
    }

    private int number(Field field, Isa isa, int start) {
        Modifier given = expressions.modifier();
        Expr expr = expressions.parse();
        OptionalLong known = sink.constant(expr);
        if (known.isPresent()
                && (given == Modifier.HI || given == Modifier.LO)
                && suits(given, field)) {
            long whole = known.getAsLong();
            return given == Modifier.LO ? (int) whole << 20 >> 20 : (int) (whole + 0x800) >>> 12;
        } else if (known.isEmpty() || given != Modifier.NONE) {
            symbolic = expr;
            modifier = given;
            return suits(given, field) ? 0 : mismatch(start, field);
        }
        long written = known.getAsLong();
        // On RV32, 0xffffffff is another way to write -1.
        boolean wraps = !isa.is64() && written >>> 32 == 0 && field.kind() == Field.Kind.SIGNED;
        long value = wraps ? (int) written : written;
        if (field.allows(value, isa)) {
            return (int) value;
        }
        return outOfRange(start, field, value);
    }

    private static boolean suits(Modifier modifier, Field field) {
        return switch (modifier) {
            case NONE -> field.role() == Field.Role.IMM;
            case LO, PCREL_LO, TPREL_LO -> field == Field.IMM12 || field == Field.SIMM12;
            case TLSDESC_LOAD_LO, TLSDESC_ADD_LO -> field == Field.IMM12;
            case TPREL_ADD, TLSDESC_CALL, PLT_PCREL, GOT_PCREL -> false;
            default -> field == Field.IMM20;
        };
    }

    /// Zcmp's operand is the whole adjustment, and its field holds what the list does not need.
    private int stack(Field field, int rlist, Isa isa) {
        int start = in.position();
        long total = expressions.constant();
        int least = RegisterList.stackBytes(rlist, isa.xlen());
        long extra = (field == Field.PUSHED ? -total : total) - least;
        if (field.fits(extra)) {
            return (int) extra;
        }
        String sign = field == Field.PUSHED ? "-" : "";
        in.at = start;
        fail("a multiple of 16 from " + sign + least + " to " + sign + (least + field.max()));
        return MISMATCH;
    }

    /// Notes that `what` should have been next.
    boolean fail(String what) {
        if (remember(in.position())) {
            expectation = what;
            failedField = null;
        }
        return false;
    }

    private int mismatch(int start, Field field) {
        if (remember(start)) {
            failedField = field;
        }
        return MISMATCH;
    }

    private int outOfRange(int start, Field field, long value) {
        if (start >= failedAt) {
            failedAt = start;
            failedEnd = in.at;
            failedField = field;
            failedValue = value;
            outOfRange = true;
        }
        return MISMATCH;
    }

    private boolean remember(int start) {
        if (start <= failedAt) {
            return false;
        }
        failedAt = start;
        failedEnd = Math.max(in.at, in.tokenEnd(start));
        outOfRange = false;
        return true;
    }

    boolean hasFailed() {
        return failedAt >= 0;
    }

    /// The error for the mismatch that got furthest.
    RivetException error(String mnemonic, Isa isa) {
        Location where = in.locate(failedAt, failedEnd);
        if (failedField == null) {
            return new RivetException(where, "expected " + expectation);
        }
        return new RivetException(
                outOfRange
                        ? OperandMessages.outOfRange(where, mnemonic, failedField, failedValue, isa)
                        : OperandMessages.wrongKind(where, mnemonic, failedField, isa));
    }
}
