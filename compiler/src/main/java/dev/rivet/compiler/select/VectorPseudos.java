package dev.rivet.compiler.select;

import static dev.rivet.core.isa.Insn.ADDI;
import static dev.rivet.core.isa.Insn.CSRRS;
import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.Effects;
import dev.rivet.compiler.mir.Mode;
import dev.rivet.compiler.mir.Op;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.compiler.vector.Groups;
import dev.rivet.compiler.vector.Pseudo;
import dev.rivet.core.isa.Csr;
import dev.rivet.ir.Body;
import dev.rivet.ir.Type;
import java.util.Arrays;
import java.util.Objects;

/// The lowered vector operations that are no vector instruction: addresses, `vlenb`, and the parts
/// of groups and tuples.
final class VectorPseudos {
    private final Selection selection;
    private final Body body;
    private final Code code;
    private final Builder builder;
    private final int value;

    VectorPseudos(Selection selection, int value) {
        this.selection = selection;
        this.body = selection.body;
        this.code = selection.code;
        this.builder = selection.builder;
        this.value = value;
    }

    private int operand(int index) {
        return body.operand(value, index);
    }

    private int register(int index) {
        return selection.use(operand(index));
    }

    void select(Pseudo pseudo) {
        int rd = selection.result(value);
        switch (pseudo.kind()) {
            case VLENB -> {
                int read = builder.rr(CSRRS, rd, Reg.ZERO, Reg.NONE);
                code.setMode(read, Mode.control(Csr.VLENB));
                code.setEffects(read, Effects.NONE);
            }
            case SLOT ->
                    builder.ri(ADDI, rd, selection.function.frame.scalable(pseudo.number()), 0);
            case POOL -> selection.symbols.local(ADDI, rd, addToTable());
            case COPY -> builder.copy(rd, register(0));
            case PART -> {
                if (!isTakenApart(operand(0))) {
                    builder.add(Op.EXTRACT, null, rd, register(0), Reg.NONE, pseudo.number());
                }
            }
            case WITH_PART -> {
                int i = builder.add(Op.INSERT, null, rd, register(0), register(1), pseudo.number());
                code.tie(i, code.firstOperand(i) + 1, code.firstOperand(i));
            }
            case JOIN -> {
                int[] fields = body.operands(value, 0);
                Arrays.setAll(fields, this::register);
                int i = builder.pseudo(Op.COMBINE, rd, Reg.NONE);
                for (int field : fields) {
                    code.addExtra(i, field, Code.USE);
                }
            }
            case LOADED_LENGTH -> {} // the load writes it
        }
    }

    /// Entries of eight bytes follow one another with no gap.
    private String addToTable() {
        String first = "";
        for (int i = 0; i < body.operandCount(value); i += 2) {
            long high = i + 1 < body.operandCount(value) ? body.intValue(operand(i + 1)) : 0;
            String symbol =
                    selection.function.tableEntry(
                            high << Integer.SIZE | (body.intValue(operand(i)) & Masks.LOW_WORD),
                            Long.BYTES);
            first = i == 0 ? symbol : first;
        }
        return first;
    }

    /// Whether all that happens to `tuple` is that its fields are taken, each once. They are then
    /// all taken at once, so that each can stay where it is.
    private boolean isTakenApart(int tuple) {
        Type type = body.type(tuple);
        if (!body.op(tuple).isVector() || !Groups.isGroup(type) || type.count() == 1) {
            return false;
        }
        int taken = 0;
        for (int use = body.firstUse(tuple); use != NONE; use = body.nextUse(use)) {
            Pseudo part = Pseudo.of(body, body.user(use));
            if (part == null
                    || part.kind() != Pseudo.Kind.PART
                    || (taken >> part.number() & 1) != 0) {
                return false;
            }
            taken |= 1 << part.number();
        }
        return true;
    }

    /// Takes the fields of the value at once, if it is a tuple that [#isTakenApart].
    void takeApart(Cover cover) {
        if (!isTakenApart(value)) {
            return;
        }
        Type type = body.type(value);
        var fields = new int[(int) type.count()];
        for (int use = body.firstUse(value); use != NONE; use = body.nextUse(use)) {
            int part = body.user(use);
            if (cover.isNeeded(part)) {
                fields[Objects.requireNonNull(Pseudo.of(body, part)).number() / Groups.size(type)] =
                        selection.result(part);
            }
        }
        int split = builder.pseudo(Op.SPLIT, Reg.NONE, selection.result(value));
        for (int field : fields) {
            code.addExtra(
                    split,
                    field != 0 ? field : selection.newRegister(Groups.of(Groups.size(type))),
                    Code.DEF);
        }
    }
}
