package dev.rivet.compiler.prepare;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Builder;
import dev.rivet.ir.InlineAsm;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;

/// Splits the integer operands of inline assembly that fill two registers, before legalisation.
///
/// The halves follow each other among the arguments or results, low half first, and their
/// constraint is marked with [#MARK]. Selection joins them into an even and an odd register.
public final class AsmPairs {
    /// Starts a constraint whose operand comes in two halves. LLVM's own syntax has no use for it.
    static final char MARK = '@';

    private final Body body;
    private final Builder builder;
    private final Type half;
    private final Type whole;

    private AsmPairs(Body body) {
        this.body = body;
        this.builder = new Builder(body);
        this.half = body.layout().intPointer();
        this.whole = Type.integer(2 * half.bits());
    }

    public static void run(Body body) {
        for (int value = body.valueCount() - 1; value >= 0; value--) {
            if (body.op(value) == Op.CALL
                    && body.block(value) != NONE
                    && body.op(body.operand(value, 0)) == Op.ASM) {
                new AsmPairs(body).split(value);
            }
        }
    }

    private void split(int call) {
        Type result = body.type(call);
        List<Type> results = result.parts();
        List<Type> parameters = body.signature(call).type().parameters();
        InlineAsm asm = body.inlineAsm(body.operand(call, 0));
        if (!results.contains(whole) && !parameters.contains(whole)) {
            return;
        }
        var marked =
                new InlineAsm(
                        asm.text(),
                        mark(asm.constraints(), results, parameters),
                        asm.sideEffect(),
                        asm.alignStack(),
                        asm.unwind());
        builder.before(call);
        var arguments = new IntList();
        for (int argument : body.operands(call, 1)) {
            if (body.type(argument) == whole) {
                arguments.addAll(
                        builder.cast(Op.TRUNC, argument, half),
                        builder.cast(Op.TRUNC, builder.lshr(argument, half.bits()), half));
            } else {
                arguments.add(argument);
            }
        }
        Type outputs = results.isEmpty() ? Type.VOID : Type.struct(halved(results));
        int split =
                builder.call(
                        Signature.of(outputs, halved(parameters)),
                        body.asm(marked),
                        arguments.toArray());
        if (!results.isEmpty()) {
            body.replaceUses(call, join(split, result, results));
        }
        body.remove(call);
    }

    private Type[] halved(List<Type> types) {
        var parts = new ArrayList<Type>();
        for (Type type : types) {
            parts.addAll(type == whole ? List.of(half, half) : List.of(type));
        }
        return parts.toArray(new Type[0]);
    }

    private String mark(String constraints, List<Type> results, List<Type> parameters) {
        Iterator<Type> outputs = results.iterator();
        Iterator<Type> inputs = parameters.iterator();
        var marked = new StringJoiner(",");
        for (String constraint : constraints.split(",", -1)) {
            Iterator<Type> types =
                    constraint.startsWith("=") && !constraint.contains("*") ? outputs : inputs;
            boolean pair = !constraint.startsWith("~") && types.hasNext() && types.next() == whole;
            marked.add(pair ? MARK + constraint : constraint);
        }
        return marked.toString();
    }

    private int join(int split, Type result, List<Type> results) {
        int joined = body.poison(result);
        for (int i = 0, part = 0; i < results.size(); i++) {
            int member = builder.extract(split, part++);
            if (results.get(i) == whole) {
                int high = builder.cast(Op.ZEXT, builder.extract(split, part++), whole);
                member =
                        builder.or(
                                builder.cast(Op.ZEXT, member, whole),
                                builder.shl(high, half.bits()));
            }
            joined = result.isStruct() ? builder.insertMember(joined, member, i) : member;
        }
        return joined;
    }
}
