package dev.rivet.conformance.codegen;

import dev.rivet.compiler.rules.Term;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.Global;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Fills a function `void f(ptr record)` with one pattern, in the form that selection takes. It
/// reads each register variable from the record, and writes the result after them.
///
/// A load's pattern reads what a plain store has just put at its address, and a store's pattern
/// writes what a plain load then reads. Either way the result is the variable `w`.
final class RuleProbe {
    static final int REGISTER_VARIABLES = 4;
    static final int STORED = 3;

    /// The size of the slot and of the global that addresses point into.
    static final int OBJECT_BYTES = 8192;

    private final Body body;
    private final Builder builder;
    private final Global global;
    private final long[] constants;
    private final Type register;
    private final Map<Integer, Integer> values = new HashMap<>();

    /// The float type of each register variable, where it has one.
    final @Nullable Type[] types = new Type[REGISTER_VARIABLES];

    RuleProbe(Body body, Global global, long[] constants, Term pattern) {
        this.body = body;
        this.builder = new Builder(body);
        this.global = global;
        this.constants = constants;
        body.markLowered();
        this.register = body.pointerType();
        builder.before(body.last(body.entry()));
        switch (pattern.op()) {
            case LOAD, STORE -> probeAccess(pattern);
            case BRANCH -> probeBranch(pattern);
            default -> writeResult(build(pattern, null));
        }
    }

    private void probeAccess(Term pattern) {
        Term address = pattern.argument(pattern.arity() - 1);
        int plain = builder.emit(Op.FREEZE, register, build(address, null));
        int folded = build(address, null);
        boolean loads = pattern.op() == Op.LOAD;
        builder.store(read(STORED, null), loads ? plain : folded, 1);
        writeResult(builder.load(register, loads ? folded : plain, 1));
    }

    private void probeBranch(Term pattern) {
        int condition = build(pattern.argument(0), null);
        writeResult(body.integer(register, 0));
        int exit = body.splitBefore(body.last(body.entry()));
        int taken = body.addBlock();
        builder.atEnd(body.entry()).branch(condition, taken, exit);
        builder.atEnd(taken);
        writeResult(body.integer(register, 1));
        builder.jump(exit);
    }

    private int build(Term term, @Nullable Type expected) {
        Type result = Meaning.resultType(term, expected);
        return switch (term.kind) {
            case NUMBER -> body.integer(register, term.number);
            case CONSTANT -> body.integer(register, constants[term.variable()]);
            case ABSOLUTE, NEAR -> body.address(register, global, Long.BYTES);
            case SLOT -> values.computeIfAbsent(term.variable(), _ -> newSlot());
            case REGISTER ->
                    values.computeIfAbsent(term.variable(), variable -> read(variable, result));
            default -> {
                var operands = new int[term.arity()];
                Arrays.setAll(
                        operands,
                        i -> build(term.argument(i), Meaning.operandType(term, expected)));
                int value = builder.emit(term.op(), result == null ? register : result, operands);
                if (term.predicate() != null) {
                    body.setPredicate(value, term.predicate());
                }
                yield value;
            }
        };
    }

    private int newSlot() {
        int slot = builder.emit(Op.ALLOCA, register, body.integer(register, OBJECT_BYTES));
        body.setAccessType(slot, Type.I8);
        body.setAlignment(slot, Long.BYTES);
        return slot;
    }

    private int read(int variable, @Nullable Type type) {
        types[variable] = type;
        int low = builder.load(register, field(variable, 0), 1);
        if (type != null && type.bits() > register.bits()) {
            int high = builder.load(register, field(variable, Integer.BYTES), 1);
            return builder.emit(Op.DOUBLE_FROM_WORDS, type, low, high);
        }
        return type == null ? low : builder.emit(Op.BITCAST, type, low);
    }

    private void writeResult(int value) {
        Type type = body.type(value);
        if (type.bits() > register.bits()) {
            builder.store(
                    builder.emit(Op.DOUBLE_LOW, register, value), field(REGISTER_VARIABLES, 0), 1);
            builder.store(
                    builder.emit(Op.DOUBLE_HIGH, register, value),
                    field(REGISTER_VARIABLES, Integer.BYTES),
                    1);
        } else {
            int bits = type.isFloat() ? builder.emit(Op.BITCAST, register, value) : value;
            builder.store(bits, field(REGISTER_VARIABLES, 0), 1);
        }
    }

    private int field(int index, int offset) {
        return builder.offset(body.parameter(0), (long) index * Long.BYTES + offset);
    }
}
