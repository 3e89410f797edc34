package dev.rivet.ir.text;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Attachments;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.InlineAsm;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Names;
import dev.rivet.ir.Op;
import dev.rivet.ir.Ordering;
import dev.rivet.ir.Rounding;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.debug.Expression;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/// Prints the blocks and instructions of one function.
final class BodyPrinter {
    private static final int LINE_LENGTH = 64;

    final Body body;
    final Speller spell;
    final PrintedNames names;

    /// Each operand, once it has been spelled.
    private final @Nullable String[] spelled;

    /// Whether the text is for [IrPrinter#outline].
    private final boolean isOutline;

    BodyPrinter(Body body, Speller spell) {
        this(body, spell, false);
    }

    BodyPrinter(Body body, Speller spell, boolean isOutline) {
        this.body = body;
        this.spell = spell;
        this.isOutline = isOutline;
        this.names = new PrintedNames(body, isOutline);
        this.spelled = new String[body.valueCount()];
    }

    /// Numbers every attribute group and metadata node that [#print] will refer to, so that
    /// functions can then be printed on any thread. A [Speller] there throws if one was missed.
    static void number(Body body, Speller spell) {
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                number(body, value, spell);
            }
        }
    }

    private static void number(Body body, int value, Speller spell) {
        List<Metadata.DebugRecord> records = body.debugRecords(value);
        for (int i = 0; i < records.size(); i++) {
            records.get(i).operands().forEach(spell::metadata);
        }
        for (int i = 0; i < body.operandCount(value); i++) {
            if (body.op(body.operand(value, i)) == Op.METADATA) {
                spell.metadata(body.metadataOf(body.operand(value, i)));
            }
        }
        if (body.op(value).isCall()) {
            spell.group(body.signature(value).function());
        }
        Metadata.Node location = body.debugLocation(value);
        if (location != null) {
            spell.metadata(location);
        }
        if (body.metadata(value) != Attachments.NONE) {
            body.metadata(value).entries().forEach(entry -> spell.metadata(entry.getValue()));
        }
    }

    void print(StringBuilder out) {
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            if (block != body.entry() || body.blockName(block) != null) {
                out.append(block == body.entry() ? "" : "\n")
                        .append(names.block(block))
                        .append(":\n");
            }
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                for (Metadata.DebugRecord record : body.debugRecords(value)) {
                    out.append("    ").append(debugRecord(record)).append('\n');
                }
                out.append("  ");
                if (body.type(value) != Type.VOID) {
                    out.append(value(value)).append(" = ");
                }
                out.append(instruction(value));
                Metadata.Node location = body.debugLocation(value);
                out.append(location == null ? "" : ", !dbg " + spell.metadata(location));
                out.append(spell.attachments(body.metadata(value), ", ")).append('\n');
            }
        }
    }

    /// An instruction with its name, but without its metadata.
    String line(int value) {
        return (body.type(value) == Type.VOID ? "" : names.value(value) + " = ")
                + instruction(value);
    }

    private String debugRecord(Metadata.DebugRecord record) {
        var values = new StringJoiner(", ");
        for (int original : record.values()) {
            int value = body.current(original);
            values.add(value == NONE ? spell.type(body.type(original)) + " poison" : typed(value));
        }
        var list = new StringJoiner(", ", "#dbg_" + record.kind() + "(", ")");
        if (!record.kind().equals("label")) {
            boolean isList = Expression.of(record.node(1)).has(Expression.ARG);
            list.add(
                    isList
                            ? "!DIArgList(" + values + ")"
                            : values.length() == 0 ? "!{}" : values.toString());
        }
        record.operands().forEach(operand -> list.add(spell.metadata(operand)));
        return list.toString();
    }

    String value(int value) {
        String text = spelled[value];
        if (text == null) {
            text = spellValue(value);
            spelled[value] = text;
        }
        return text;
    }

    private String spellValue(int value) {
        return switch (body.op(value)) {
            case ASM -> asm(body.inlineAsm(value));
            case METADATA -> spell.metadata(body.metadataOf(value));
            default ->
                    body.isConstant(value)
                            ? spell.constant(body.constantOf(value))
                            : names.value(value);
        };
    }

    String typed(int value) {
        return spell.type(body.type(value)) + " " + value(value);
    }

    private String typedOperands(int value, int from) {
        var list = new StringBuilder(LINE_LENGTH);
        for (int i = from; i < body.operandCount(value); i++) {
            int operand = body.operand(value, i);
            list.append(i == from ? "" : ", ").append(spell.type(body.type(operand)));
            list.append(' ').append(value(operand));
        }
        return list.toString();
    }

    private static String asm(InlineAsm asm) {
        return "asm "
                + (asm.sideEffect() ? "sideeffect " : "")
                + (asm.alignStack() ? "alignstack " : "")
                + (asm.unwind() ? "unwind " : "")
                + Names.string(asm.text())
                + ", "
                + Names.string(asm.constraints());
    }

    /// The keywords of a value's flags, each with a space before it.
    String flags(int value) {
        int flags = body.flags(value);
        if (flags == 0) {
            return "";
        }
        var out = new StringBuilder();
        if ((flags & Flags.FAST_MATH) == Flags.FAST_MATH) {
            out.append(" fast");
            flags &= ~Flags.FAST_MATH;
        }
        for (flags &= (1 << Flags.KEYWORDS.size()) - 1; flags != 0; flags &= flags - 1) {
            out.append(' ').append(Flags.KEYWORDS.get(Integer.numberOfTrailingZeros(flags)));
        }
        return out.toString();
    }

    private String instruction(int value) {
        Op op = body.op(value);
        if (op.isCall()) {
            return call(value);
        } else if (op.isIntrinsic() || body.has(value, Flags.STRICT)) {
            return new IntrinsicPrinter(this, value).call();
        }
        boolean atomic =
                (op == Op.LOAD || op == Op.STORE) && body.ordering(value) != Ordering.NOT_ATOMIC;
        String head = op.keyword() + (atomic ? " atomic" : "") + flags(value);
        String rest = op.isTerminator() ? terminator(value, op) : operands(value, op);
        return rest.isEmpty() ? head : head + " " + rest;
    }

    private String operands(int value, Op op) {
        String type = spell.type(body.type(value));
        if (op.isBinary()) {
            return pair(value);
        } else if (op.isCast()) {
            Rounding rounding = body.rounding(value);
            String suffix = rounding == Rounding.TOWARD_ZERO ? "" : ", " + Keywords.of(rounding);
            return typedOperands(value, 0) + " to " + type + suffix;
        }
        return switch (op) {
            case ICMP, FCMP -> body.predicate(value).keyword() + " " + pair(value);
            case PHI -> type + " " + phiEntries(value);
            case GETELEMENTPTR ->
                    spell.type(body.accessType(value)) + ", " + typedOperands(value, 0);
            case ALLOCA -> alloca(value);
            case LOAD -> type + ", " + access(value);
            case STORE, CMPXCHG -> access(value);
            case ATOMICRMW -> Keywords.of(body.atomicOp(value)) + " " + access(value);
            case FENCE -> ordering(value).strip();
            case VA_ARG -> typedOperands(value, 0) + ", " + type;
            case LANDINGPAD -> type + clauses(value);
            case EXTRACTVALUE, INSERTVALUE -> typedOperands(value, 0) + indices(value, ", ");
            case SHUFFLEVECTOR -> typedOperands(value, 0) + ", " + mask(value);
            case VECTOR, VECTOR_READ, VECTOR_EFFECT ->
                    body.vectorForm(value) + " " + typedOperands(value, 0);
            default -> typedOperands(value, 0);
        };
    }

    private String pair(int value) {
        return typed(body.operand(value, 0)) + ", " + value(body.operand(value, 1));
    }

    private String phiEntries(int phi) {
        var list = new StringJoiner(", ");
        for (int i = 0; i < body.operandCount(phi); i++) {
            String from = names.block(body.predecessor(body.block(phi), i));
            list.add("[ " + value(body.operand(phi, i)) + ", %" + from + " ]");
        }
        return list.toString();
    }

    private String alloca(int value) {
        int count = body.operand(value, 0);
        int space = body.type(value).isPointer() ? body.type(value).addressSpace() : 0;
        return spell.type(body.accessType(value))
                + (body.isInt(count, 1) ? "" : ", " + typed(count))
                + ", align "
                + body.alignment(value)
                + (space == 0 ? "" : ", addrspace(" + space + ")");
    }

    private String access(int value) {
        Op op = body.op(value);
        Type held = body.type(op == Op.LOAD ? value : body.operand(value, op == Op.STORE ? 0 : 1));
        Type stored = body.accessType(value);
        return typedOperands(value, 0)
                + (body.ordering(value) == Ordering.NOT_ATOMIC ? "" : ordering(value))
                + (op == Op.CMPXCHG ? " " + Keywords.of(body.failureOrdering(value)) : "")
                + ", align "
                + body.alignment(value)
                + (held.equals(stored)
                        ? ""
                        : ", as " + (body.has(value, Flags.SIGNED) ? "signed " : "") + stored);
    }

    private String ordering(int value) {
        return (body.has(value, Flags.SINGLE_THREAD) ? " syncscope(\"singlethread\") " : " ")
                + Keywords.of(body.ordering(value));
    }

    private String clauses(int value) {
        var out = new StringBuilder(body.has(value, Flags.CLEANUP) ? " cleanup" : "");
        for (int clause : body.operands(value, 0)) {
            out.append(body.type(clause).isAggregate() ? " filter " : " catch ")
                    .append(typed(clause));
        }
        return out.toString();
    }

    private String indices(int value, String separator) {
        var out = new StringBuilder();
        for (int index : body.indices(value)) {
            out.append(separator).append(index < 0 ? "poison" : Integer.toString(index));
        }
        return out.toString();
    }

    private String mask(int value) {
        Type type = body.type(value).withScalar(Type.I32);
        if (type.isScalable()) {
            return type + (body.indices(value)[0] < 0 ? " poison" : " zeroinitializer");
        }
        return type + " <" + indices(value, ", i32 ").substring(", ".length()) + ">";
    }

    private String label(int terminator, int index) {
        return "label %" + names.block(body.successor(body.block(terminator), index));
    }

    private String labels(int terminator, int from) {
        var list = new StringJoiner(", ");
        for (int i = from; i < body.successorCount(body.block(terminator)); i++) {
            list.add(label(terminator, i));
        }
        return list.toString();
    }

    private String terminator(int value, Op op) {
        return switch (op) {
            case RET -> body.operandCount(value) == 0 ? "void" : typedOperands(value, 0);
            case JUMP -> labels(value, 0);
            case BRANCH -> typedOperands(value, 0) + ", " + labels(value, 0);
            case INDIRECTBR -> typedOperands(value, 0) + ", [" + labels(value, 0) + "]";
            case SWITCH -> {
                var out = new StringBuilder(typed(body.operand(value, 0)));
                out.append(", ").append(label(value, 0)).append(" [\n");
                for (int i = 1; i < body.operandCount(value); i++) {
                    out.append("    ").append(typed(body.operand(value, i)));
                    out.append(", ").append(label(value, i)).append('\n');
                }
                yield out.append("  ]").toString();
            }
            default -> typedOperands(value, 0);
        };
    }

    private String call(int value) {
        Op op = body.op(value);
        Signature signature = body.signature(value);
        Type type = signature.type();
        var arguments = new StringJoiner(", ", "(", ")");
        for (int i = 1; i < body.operandCount(value); i++) {
            arguments.add(argument(body.operand(value, i), signature, i - 1));
        }
        if (body.has(value, Flags.MUST_TAIL) && body.signature().type().isVariadic()) {
            arguments.add("...");
        }
        String text =
                tailMarker(value)
                        + op.keyword()
                        + flags(value)
                        + spell.resultPrefix(signature)
                        + " "
                        + spell.type(type.isVariadic() ? type : type.result())
                        + " "
                        + value(body.operand(value, 0))
                        + arguments
                        + (isOutline ? "" : spell.group(signature.function()));
        return switch (op) {
            case INVOKE -> text + " to " + label(value, 0) + " unwind " + label(value, 1);
            case CALLBR -> text + " to " + label(value, 0) + " [" + labels(value, 1) + "]";
            default -> text;
        };
    }

    String argument(int argument, Signature signature, int index) {
        String attributes = spell.attributes(signature.parameter(index));
        return spell.type(body.type(argument)) + attributes + " " + value(argument);
    }

    private String tailMarker(int call) {
        if (body.has(call, Flags.MUST_TAIL)) {
            return "musttail ";
        }
        return body.has(call, Flags.TAIL)
                ? "tail "
                : body.has(call, Flags.NO_TAIL) ? "notail " : "";
    }
}
