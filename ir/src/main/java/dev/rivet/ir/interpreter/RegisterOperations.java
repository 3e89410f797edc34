package dev.rivet.ir.interpreter;

import dev.rivet.ir.Body;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import java.util.Map;

/// The operations of legalised code that work on a 32-bit part of a register.
final class RegisterOperations {
    private static final Map<Op, Op> WORD_FORMS =
            Map.ofEntries(
                    Map.entry(Op.SHLW, Op.SHL),
                    Map.entry(Op.LSHRW, Op.LSHR),
                    Map.entry(Op.ASHRW, Op.ASHR),
                    Map.entry(Op.ROTLW, Op.ROTL),
                    Map.entry(Op.ROTRW, Op.ROTR),
                    Map.entry(Op.SDIVW, Op.SDIV),
                    Map.entry(Op.UDIVW, Op.UDIV),
                    Map.entry(Op.SREMW, Op.SREM),
                    Map.entry(Op.UREMW, Op.UREM),
                    Map.entry(Op.CTLZW, Op.CTLZ),
                    Map.entry(Op.CTTZW, Op.CTTZ),
                    Map.entry(Op.CTPOPW, Op.CTPOP),
                    Map.entry(Op.FPTOSIW, Op.FPTOSI),
                    Map.entry(Op.FPTOUIW, Op.FPTOUI),
                    Map.entry(Op.SITOFPW, Op.SITOFP),
                    Map.entry(Op.UITOFPW, Op.UITOFP));

    private RegisterOperations() {}

    static boolean handles(Op op) {
        return WORD_FORMS.containsKey(op)
                || op == Op.DOUBLE_FROM_WORDS
                || op == Op.DOUBLE_LOW
                || op == Op.DOUBLE_HIGH;
    }

    static Value apply(Body body, int instruction, Value[] operands) {
        Op op = body.op(instruction);
        Type type = body.type(instruction);
        var words = new Value[operands.length];
        for (int i = 0; i < words.length; i++) {
            words[i] = Value.of(Value.wrap(operands[i].bits(), Integer.SIZE));
        }
        Op plain = WORD_FORMS.getOrDefault(op, op);
        return switch (plain) {
            case DOUBLE_LOW -> words[0];
            case DOUBLE_HIGH -> Value.of(operands[0].bits().shiftRight(Integer.SIZE));
            case DOUBLE_FROM_WORDS ->
                    Value.of(words[1].bits().shiftLeft(Integer.SIZE).or(words[0].bits()));
            case SITOFP, UITOFP -> Casts.apply(plain, 0, words[0], Type.I32, type, body.layout());
            case FPTOSI, FPTOUI ->
                    extend(
                            new Floats(new Operation(body, instruction), Type.I32)
                                    .apply(plain, operands, true),
                            type);
            default -> extend(new Integers(Integer.SIZE, 0, true).apply(plain, words), type);
        };
    }

    private static Value extend(Value word, Type type) {
        return Casts.resize(word, Integer.SIZE, type.bits(), true);
    }
}
