package dev.rivet.ir.interpreter;

import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Op;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/// One call in progress.
final class Frame {
    final Body body;

    /// How many objects the stack held before the call.
    final int stackDepth;

    /// The instruction that is running.
    int at;

    /// The address of the variadic arguments.
    Value varargs = Value.ZERO;

    private final @Nullable Value[] values;
    private final @Nullable Value[] constants;
    private final Globals globals;
    private final Interpreter.@Nullable Observer observer;

    /// @param constants the values of the body's constants so far, shared by all its frames
    Frame(
            Body body,
            @Nullable Value[] constants,
            Globals globals,
            int stackDepth,
            Interpreter.@Nullable Observer observer) {
        this.observer = observer;
        this.body = body;
        this.constants = constants;
        this.globals = globals;
        this.stackDepth = stackDepth;
        values = new Value[body.valueCount()];
        at = body.first(body.entry());
    }

    Value get(int value) {
        Value known = values[value] != null ? values[value] : constants[value];
        if (known == null) {
            if (!body.isConstant(value)) {
                boolean asm = body.op(value) == Op.ASM;
                throw Stop.unknown(asm ? "inline assembly" : "an operand that has no value");
            }
            known = asHeld(globals.value(body.constantOf(value)));
            constants[value] = known;
        }
        return known;
    }

    /// Legalised code moves garbage about freely, and has plain numbers for pointers.
    Value asHeld(Value value) {
        return body.isLowered() && value.members().isEmpty() ? Value.of(value.bits()) : value;
    }

    void set(int value, Value result) {
        values[value] = result;
        if (observer != null) {
            Constant constant = result.asConstant(globals.scale.fixed(body.type(value)));
            if (constant != null) {
                observer.saw(body, value, constant);
            }
        }
    }

    Value operand(int index) {
        return get(body.operand(at, index));
    }

    /// The operands of the running instruction, from `first` on.
    Value[] operands(int first) {
        var operands = new Value[body.operandCount(at) - first];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = operand(first + i);
        }
        return operands;
    }

    /// Ends the running instruction, which is no terminator or is a call that returned.
    void finish(Value result) {
        set(at, result);
        if (body.op(at).isTerminator()) {
            follow(0);
        } else {
            at = body.next(at);
        }
    }

    /// Goes to a successor, whose phis all take their values at once.
    void follow(int index) {
        int block = body.block(at);
        int target = body.successor(block, index);
        int edge = body.indexInSuccessor(block, index);
        var incoming = new ArrayList<Value>();
        for (int phi = body.first(target); body.isPhi(phi); phi = body.next(phi)) {
            incoming.add(get(body.operand(phi, edge)));
        }
        at = body.first(target);
        for (Value value : incoming) {
            finish(value);
        }
    }
}
