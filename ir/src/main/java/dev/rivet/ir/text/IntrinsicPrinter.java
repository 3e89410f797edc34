package dev.rivet.ir.text;

import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Names;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.verify.IntrinsicShape;
import java.util.List;
import java.util.StringJoiner;

/// Prints one operation as the call of an intrinsic, and notes its declaration.
final class IntrinsicPrinter {
    private final BodyPrinter function;
    private final Body body;
    private final int value;
    private final Op op;
    private final StringJoiner arguments = new StringJoiner(", ", "(", ")");
    private final StringJoiner parameters = new StringJoiner(", ", "(", ")");

    IntrinsicPrinter(BodyPrinter function, int value) {
        this.function = function;
        this.body = function.body;
        this.value = value;
        this.op = body.op(value);
    }

    String call() {
        if (op == Op.READ_REGISTER || op == Op.WRITE_REGISTER) {
            metadata("!{!" + Names.string(body.registerName(value)) + "}");
        }
        for (int i = 0; i < body.operandCount(value); i++) {
            int operand = body.operand(value, i);
            Type type = body.type(operand);
            parameters.add(type.toString());
            arguments.add(
                    i == alignedPointer()
                            ? type
                                    + " align "
                                    + body.alignment(value)
                                    + " "
                                    + function.value(operand)
                            : function.argument(operand, body.signature(value), i));
        }
        boolean strict = body.has(value, Flags.STRICT);
        var name = new StringBuilder("@").append(strict ? constrained() : op.keyword());
        for (Type type : overloads(strict)) {
            name.append('.').append(mangle(type));
        }
        String head = function.spell.type(body.type(value)) + " " + name;
        function.spell.declarations.add("declare " + head + parameters);
        return (body.has(value, Flags.TAIL) ? "tail call" : "call")
                + function.flags(value)
                + " "
                + head
                + arguments
                + (strict ? " strictfp" : "");
    }

    private int alignedPointer() {
        return switch (op) {
            case MASKED_LOAD, MASKED_GATHER, EXPAND_LOAD -> 0;
            case MASKED_STORE, MASKED_SCATTER, COMPRESS_STORE -> 1;
            default -> -1;
        };
    }

    private void metadata(String text) {
        parameters.add("metadata");
        arguments.add("metadata " + text);
    }

    /// Adds the arguments that make no assumption about the environment, and gives the name.
    private String constrained() {
        switch (op) {
            case FCMP -> metadata("!\"" + body.predicate(value).keyword() + "\"");
            case FPTOSI, FPTOUI, FPEXT, MINNUM, MAXNUM, MINIMUM, MAXIMUM -> {}
            case CEIL, FLOOR, ROUND, ROUNDEVEN, FTRUNC, LROUND, LLROUND -> {}
            default -> metadata("!\"round.dynamic\"");
        }
        metadata("!\"fpexcept.strict\"");
        return "llvm.experimental.constrained."
                + (op.isIntrinsic() ? op.intrinsicName() : op.keyword())
                + (body.has(value, Flags.SIGNALING) ? "s" : "");
    }

    private List<Type> overloads(boolean strict) {
        if (op.isIntrinsic() && !(strict && op == Op.POWI)) {
            return IntrinsicShape.overloads(body, value);
        }
        Type operand = body.type(body.operand(value, 0));
        return op.isCast() ? List.of(body.type(value), operand) : List.of(operand);
    }

    private static String mangle(Type type) {
        return switch (type.kind()) {
            case FLOAT -> (type == Type.BFLOAT ? "bf" : "f") + type.bits();
            case POINTER -> "p" + type.addressSpace();
            case VECTOR ->
                    (type.isScalable() ? "nxv" : "v") + type.lanes() + mangle(type.element());
            case ARRAY -> "a" + type.count() + mangle(type.element());
            case STRUCT -> {
                var fields = new StringJoiner("", "sl_", "s");
                type.fields().forEach(field -> fields.add(mangle(field)));
                yield fields.toString();
            }
            default -> type.toString();
        };
    }
}
