package dev.rivet.ir.read;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Turns a call of a generic intrinsic, in any spelling since LLVM 14, into its [Op].
public final class Intrinsics {
    private static final String CONSTRAINED = "experimental.constrained.";

    /// How a call's arguments become operands.
    public enum Form {
        PLAIN,
        /// The metadata arguments go, and the operation is strict.
        CONSTRAINED,
        /// The same, for a comparison that signals.
        SIGNALING,
        /// A hint with no result: nothing is left.
        NOTHING,
        /// A hint whose result is its first pointer or value.
        IDENTITY,
        /// A check that the compiler is free to ask for; it does.
        TRUE,
        FROM_HALF_BITS,
        TO_HALF_BITS,
        LOAD_RELATIVE
    }

    public record Known(Op op, Form form) {}

    private static final Map<String, Known> BY_NAME = new HashMap<>(512);

    static {
        for (Op op : Op.values()) {
            if (op.isIntrinsic()) {
                BY_NAME.put(op.intrinsicName(), new Known(op, Form.PLAIN));
            }
        }
        enter(Op.GET_ROUNDING, Form.PLAIN, "flt.rounds");
        enter(Op.READ_REGISTER, Form.PLAIN, "read_volatile_register");
        enter(Op.EXPECT, Form.PLAIN, "expect.with.probability");
        enter(Op.TRAP, Form.PLAIN, "ubsantrap");
        enter(Op.FCMP, Form.SIGNALING, CONSTRAINED + "fcmps");
        enter(Op.FPEXT, Form.FROM_HALF_BITS, "convert.from.fp16");
        enter(Op.FPTRUNC, Form.TO_HALF_BITS, "convert.to.fp16");
        enter(Op.LOAD, Form.LOAD_RELATIVE, "load.relative");
        enter(
                Op.FREEZE,
                Form.TRUE,
                "allow.runtime.check allow.ubsan.check experimental.widenable.condition");
        enter(
                Op.FREEZE,
                Form.IDENTITY,
                "annotation ptr.annotation launder.invariant.group strip.invariant.group ssa.copy"
                        + " arithmetic.fence invariant.start callbr.landingpad");
        enter(
                Op.FREEZE,
                Form.NOTHING,
                "donothing sideeffect invariant.end var.annotation codeview.annotation pseudoprobe"
                        + " fake.use dbg.declare dbg.value dbg.label dbg.assign dbg.addr");
    }

    private final BodyDraft function;
    private final Body body;
    private final Known known;

    Intrinsics(BodyDraft function, Known known) {
        this.function = function;
        this.body = function.body;
        this.known = known;
    }

    private static void enter(Op op, Form form, String names) {
        for (String name : names.split(" ", -1)) {
            BY_NAME.put(name, new Known(op, form));
        }
    }

    /// What a function called `llvm.*` is; null if it stays a call.
    public static @Nullable Known find(String mangled) {
        String name = mangled.substring("llvm.".length());
        while (true) {
            Known known = exact(name);
            int dot = name.lastIndexOf('.');
            if (known != null || dot < 0 || !isTypeSuffix(name.substring(dot + 1))) {
                return known != null ? known : withNamedTypeSuffix(name);
            }
            name = name.substring(0, dot);
        }
    }

    private static boolean isTypeSuffix(String part) {
        for (int i = 0; i < part.length(); i++) {
            if (Character.isDigit(part.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /// A typed pointer to a named struct is mangled with that name, dots and all.
    private static @Nullable Known withNamedTypeSuffix(String name) {
        int suffix = name.indexOf(".p0");
        return suffix < 0 ? null : find("llvm." + name.substring(0, suffix));
    }

    private static @Nullable Known exact(String name) {
        Known known = BY_NAME.get(name);
        if (known != null || !name.startsWith("experimental.")) {
            return known;
        } else if (!name.startsWith(CONSTRAINED)) {
            return BY_NAME.get(name.substring("experimental.".length()));
        }
        String base = name.substring(CONSTRAINED.length());
        known = BY_NAME.get(base);
        if (known != null) {
            return new Known(known.op, Form.CONSTRAINED);
        }
        for (Op op : Op.values()) {
            if (op.isInstruction() && op.keyword().equals(base)) {
                return new Known(op, Form.CONSTRAINED);
            }
        }
        return null;
    }

    /// Appends the operation, and gives it; `NONE` if there is nothing to append.
    int add(Signature signature, IntList arguments, int flags) {
        Type type = signature.type().result();
        if (known.form == Form.NOTHING) {
            return NONE;
        } else if (known.form == Form.TRUE) {
            return function.addWith(Op.FREEZE, type, body.bool(true));
        } else if (known.form == Form.PLAIN) {
            return plain(signature, arguments.toArray(), flags & (Flags.FAST_MATH | Flags.TAIL));
        } else if (arguments.size() < (known.form == Form.LOAD_RELATIVE ? 2 : 1)) {
            throw error("this intrinsic needs more arguments");
        }
        int first = arguments.get(0);
        return switch (known.form) {
            case IDENTITY -> {
                // Only invariant.start has a size before its pointer.
                boolean sized = !body.type(first).equals(type);
                yield function.addWith(
                        Op.FREEZE, type, arguments.get(sized ? arguments.size() - 1 : 0));
            }
            case FROM_HALF_BITS ->
                    function.addWith(
                            Op.FPEXT, type, function.addWith(Op.BITCAST, Type.HALF, first));
            case TO_HALF_BITS ->
                    function.addWith(
                            Op.BITCAST, type, function.addWith(Op.FPTRUNC, Type.HALF, first));
            case LOAD_RELATIVE -> {
                int distance =
                        function.addWith(Op.LOAD, Type.I32, addBytes(first, arguments.get(1)));
                body.setAccessType(distance, Type.I32);
                body.setAlignment(distance, Integer.BYTES);
                yield addBytes(first, distance);
            }
            default -> constrained(type, arguments, flags & Flags.FAST_MATH);
        };
    }

    private int addBytes(int pointer, int bytes) {
        int sum = function.addWith(Op.GETELEMENTPTR, body.type(pointer), pointer, bytes);
        body.setAccessType(sum, Type.I8);
        return sum;
    }

    private int plain(Signature signature, int[] arguments, int flags) {
        Op op = known.op;
        int count = arguments.length;
        if ((op == Op.LIFETIME_START || op == Op.LIFETIME_END) && count > 0) {
            return lifetime(arguments[count - 1]);
        }
        int value = function.addWith(op, signature.type().result(), arguments);
        body.setFlags(value, op.isPure() ? flags & Flags.FAST_MATH : flags);
        switch (op) {
            case EXPECT -> body.truncateOperands(value, Math.min(count, 2));
            case TRAP -> {
                body.truncateOperands(value, 0);
                body.setSignature(
                        value, Signature.of(Type.VOID).withFunction(signature.function()));
            }
            case READ_REGISTER, WRITE_REGISTER -> register(value, arguments);
            case MASKED_LOAD, MASKED_GATHER, EXPAND_LOAD -> masked(value, signature, 0);
            case MASKED_STORE, MASKED_SCATTER, COMPRESS_STORE -> masked(value, signature, 1);
            default -> body.setSignature(value, signature);
        }
        return value;
    }

    /// A marker now names its `alloca` directly; like LLVM, drop one that cannot.
    private int lifetime(int pointer) {
        int base = pointer;
        while (body.op(base) == Op.BITCAST || isFirstElement(base)) {
            base = body.operand(base, 0);
            if (base >= pointer) {
                return NONE;
            }
        }
        boolean laterDefined = body.op(base) == Op.UNDEF && body.position(base) != NONE;
        return body.op(base) == Op.ALLOCA || laterDefined
                ? function.addWith(known.op, Type.VOID, base)
                : NONE;
    }

    private boolean isFirstElement(int pointer) {
        boolean zero = body.op(pointer) == Op.GETELEMENTPTR;
        for (int i = 1; zero && i < body.operandCount(pointer); i++) {
            zero = body.isInt(body.operand(pointer, i), 0);
        }
        return zero;
    }

    private void register(int value, int[] arguments) {
        if (arguments.length == 0
                || body.op(arguments[0]) != Op.METADATA
                || !(body.metadataOf(arguments[0]) instanceof Metadata.Node node)
                || node.operands().size() != 1
                || !(node.operands().getFirst() instanceof Metadata.Text name)) {
            throw error("the register must be named by metadata, as in !{!\"sp\"}");
        }
        body.setOperands(value, body.operands(value, 1));
        body.setRegisterName(value, name.text());
    }

    /// Before LLVM 22 the alignment was an argument after the pointer; now it is an attribute.
    private void masked(int value, Signature signature, int pointer) {
        long alignment = signature.parameter(pointer).number(Attribute.ALIGN);
        if (body.operandCount(value) == 4 && body.isInt(body.operand(value, pointer + 1))) {
            int[] old = body.operands(value, 0);
            alignment = body.intValue(old[pointer + 1]);
            body.setOperands(value, old[0], old[pointer == 0 ? 2 : 1], old[3]);
        }
        body.setAlignment(value, Math.max(1, Long.lowestOneBit(alignment)));
    }

    private int constrained(Type type, IntList arguments, int flags) {
        int value = function.add(known.op, type, arguments.size());
        String firstText = "";
        for (int i = 0; i < arguments.size(); i++) {
            int argument = arguments.get(i);
            if (body.op(argument) != Op.METADATA) {
                body.addOperand(value, argument);
            } else if (firstText.isEmpty()
                    && body.metadataOf(argument) instanceof Metadata.Text text) {
                firstText = text.text();
            }
        }
        if (known.op == Op.FCMP) {
            body.setPredicate(value, floatPredicate(firstText));
        }
        int signaling = known.form == Form.SIGNALING ? Flags.SIGNALING : 0;
        body.setFlags(value, flags | Flags.STRICT | signaling);
        return value;
    }

    private Predicate floatPredicate(String keyword) {
        for (Predicate predicate : Predicate.values()) {
            if (predicate.isFloat() && predicate.keyword().equals(keyword)) {
                return predicate;
            }
        }
        throw error("'" + keyword + "' is not a floating-point predicate");
    }

    private RuntimeException error(String message) {
        return function.error(function.position, message);
    }
}
