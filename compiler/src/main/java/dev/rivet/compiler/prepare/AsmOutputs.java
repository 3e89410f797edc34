package dev.rivet.compiler.prepare;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.prepare.AsmConstraint.Role;
import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.InlineAsm;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Turns each indirect output of inline assembly that has to be in a register into a result and a
/// store, before legalisation. clang writes `"+g"(x)` as such an output, with an input tied to it.
public final class AsmOutputs {
    /// @param address where it is stored; `NONE` for a result that the call had already
    private record Output(Type type, int address, long alignment) {}

    private final Body body;
    private final int call;
    private final InlineAsm asm;
    private final List<AsmConstraint> constraints;
    private final IntList arguments = new IntList();
    private final List<Output> outputs = new ArrayList<>();

    private AsmOutputs(Body body, int call) {
        this.body = body;
        this.call = call;
        this.asm = body.inlineAsm(body.operand(call, 0));
        this.constraints = AsmConstraint.parseAll(asm.constraints());
    }

    public static void run(Body body) {
        for (int value = body.valueCount() - 1; value >= 0; value--) {
            if (body.op(value) == Op.CALL
                    && body.block(value) != NONE
                    && body.op(body.operand(value, 0)) == Op.ASM) {
                new AsmOutputs(body, value).rewrite();
            }
        }
    }

    /// Leaves a call whose constraints do not fit it for selection to report.
    private void rewrite() {
        Type result = body.type(call);
        List<Type> direct = result.parts();
        String[] texts = asm.constraints().split(",", -1);
        int argument = 1;
        int taken = 0;
        for (int i = 0; i < constraints.size(); i++) {
            AsmConstraint constraint = constraints.get(i);
            if (constraint.takesArgument()) {
                if (argument == body.operandCount(call)) {
                    return;
                }
                Output held = inRegister(i, argument);
                if (held == null) {
                    arguments.add(body.operand(call, argument));
                } else {
                    texts[i] = texts[i].replace("*", "");
                    outputs.add(held);
                }
                argument++;
            } else if (constraint.role() == Role.OUTPUT) {
                if (taken == direct.size()) {
                    return;
                }
                outputs.add(new Output(direct.get(taken++), NONE, 0));
            }
        }
        if (outputs.size() > taken
                && taken == direct.size()
                && argument == body.operandCount(call)) {
            replace(String.join(",", texts));
        }
    }

    /// Null if constraint `index` is no indirect output, or may stay in memory.
    private @Nullable Output inRegister(int index, int argument) {
        AsmConstraint constraint = constraints.get(index);
        Type type = body.signature(call).parameter(argument - 1).type(Attribute.ELEMENTTYPE);
        if (constraint.role() != Role.OUTPUT
                || type == null
                || (constraint.allowsMemory() && !isTied(index))) {
            return null;
        }
        long bits = body.layout().size(type) * Byte.SIZE;
        if (bits == 0 || bits > 2L * body.layout().pointerBits()) {
            return null;
        }
        Type held = type.isScalar() ? type : Type.integer((int) bits);
        return new Output(held, body.operand(call, argument), body.layout().alignment(type));
    }

    private boolean isTied(int output) {
        for (AsmConstraint constraint : constraints) {
            if (constraint.codes().contains(Integer.toString(output))) {
                return true;
            }
        }
        return false;
    }

    private void replace(String newConstraints) {
        var parameters = new Type[arguments.size()];
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = body.type(arguments.get(i));
        }
        var results = new ArrayList<Type>();
        outputs.forEach(output -> results.add(output.type()));
        Builder builder = new Builder(body).before(call);
        // The stores were the assembly's own effect.
        var direct =
                new InlineAsm(asm.text(), newConstraints, true, asm.alignStack(), asm.unwind());
        int all =
                builder.call(
                        Signature.of(Type.struct("", results, false), parameters),
                        body.asm(direct),
                        arguments.toArray());
        Type type = body.type(call);
        int result = type.isStruct() ? body.poison(type) : NONE;
        for (int i = 0, kept = 0; i < results.size(); i++) {
            Output output = outputs.get(i);
            int value = builder.extract(all, i);
            if (output.address() != NONE) {

                builder.store(value, output.address(), output.alignment());
            } else {
                result = type.isStruct() ? builder.insertMember(result, value, kept++) : value;
            }
        }
        if (result != NONE) {
            body.replaceUses(call, result);
        }
        body.remove(call);
    }
}
