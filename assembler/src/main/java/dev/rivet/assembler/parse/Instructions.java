package dev.rivet.assembler.parse;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.Suggestions;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Requirement;
import java.util.ArrayList;

/// Assembles an instruction: the first form of its mnemonic that fits, or else a
/// pseudo-instruction.
final class Instructions {
    private static final int MAX_OPERANDS = 5;

    private final Scanner in;
    private final Expressions expressions;
    private final ObjectSink sink;
    private final Operands operands;
    private final PseudoInstructions pseudos;
    private final RecentInstructions recent;
    private final boolean strictBase;
    private final int[] values = new int[MAX_OPERANDS];

    Instructions(
            Scanner in,
            Expressions expressions,
            Operands operands,
            ObjectSink sink,
            boolean strictBase) {
        this.strictBase = strictBase;
        this.in = in;
        this.expressions = expressions;
        this.sink = sink;
        this.operands = operands;
        this.recent = new RecentInstructions(in);
        this.pseudos = new PseudoInstructions(in, expressions, operands, sink);
    }

    void assemble(Word mnemonic) {
        RecentInstructions.Entry known = recent.take(mnemonic, sink.code().options());
        if (known == null) {
            match(mnemonic);
        } else {
            sink.code().raw(Instruction.length(known.bits()), known.bits());
        }
    }

    private void match(Word mnemonic) {
        int references = expressions.references;
        Form[] forms = mnemonic.forms;
        if (forms == null) {
            mnemonic.forms = forms = Form.of(mnemonic.lowerCase());
        }
        Isa isa = sink.code().options().isa();
        int start = in.at;
        operands.startStatement();
        for (Form form : forms) {
            if (isAccepted(form.insn(), isa) && matches(form, isa, start)) {
                emit(form, isa, references == expressions.references);
                return;
            }
        }
        in.at = start;
        if (!pseudos.assemble(mnemonic.lowerCase(), forms, isa)) {
            throw explain(mnemonic.lowerCase(), forms, isa, start);
        }
    }

    /// LLVM takes Zicsr and Zifencei to be part of the base, as they once were; and GNU as takes
    /// 64-bit vector indices on RV32, where only the hart refuses them.
    private boolean isAccepted(Insn insn, Isa isa) {
        Requirement needs = insn.requirement();
        return insn.isAvailable(isa)
                || (!strictBase && (needs == Requirement.ZICSR || needs == Requirement.ZIFENCEI))
                || (needs == Requirement.VINDEX64 && isa.has(Extension.ZVE64X));
    }

    private boolean matches(Form form, Isa isa, int start) {
        in.at = start;
        operands.startForm();
        values[Math.min(form.syntax().writtenCount(), MAX_OPERANDS - 1)] = form.infix();
        if (!operands.match(form.syntax(), values, isa)) {
            return false;
        }
        return in.atEnd() || marker(form.insn()) || operands.fail("the end of the statement");
    }

    /// A last operand such as `%tprel_add(x)`, which only tells the linker what the code is for.
    private boolean marker(Insn insn) {
        int start = in.at;
        if ((insn == Insn.ADD || insn == Insn.JALR) && in.accept(',') && in.peek() == '%') {
            operands.modifier = expressions.modifier();
            operands.symbolic = expressions.parse();
            if (operands.modifier
                    == (insn == Insn.ADD ? Modifier.TPREL_ADD : Modifier.TLSDESC_CALL)) {
                return true;
            }
        }
        in.at = start;
        return false;
    }

    private void emit(Form form, Isa isa, boolean repeatable) {
        Insn insn = form.insn();
        int bits = form.encode(values);
        Expr symbolic = operands.symbolic;
        if (insn == Insn.CM_MVSA01 && !insn.allows(bits, isa)) {
            throw in.error(in.statement, "the two registers must differ");
        } else if (insn == Insn.C_ADDI && form.alias() != null && bits == Insn.C_NOP.encode()) {
            throw in.error(in.statement, "the hint 'c.nop' takes a number other than 0");
        } else if (symbolic == null) {
            int shortest = sink.code().shortest(insn, bits);
            sink.code().raw(Instruction.length(shortest), shortest);
            if (repeatable) {
                recent.remember(sink.code().options(), shortest);
            }
        } else if (isBranch(insn)) {
            sink.branch(insn, bits, symbolic);
        } else {
            sink.instruction(insn, bits, operands.modifier, symbolic);
        }
    }

    static boolean isBranch(Insn insn) {
        Field immediate = insn.syntax().operand(Field.Role.IMM);
        return immediate != null && immediate.kind() == Field.Kind.TARGET;
    }

    private RivetException explain(String mnemonic, Form[] forms, Isa isa, int start) {
        Location where = in.locate(in.statement, start);
        Form unavailable = null;
        boolean anyAvailable = false;
        for (Form form : forms) {
            anyAvailable |= isAccepted(form.insn(), isa);
            if (unavailable == null || form.insn().requirement().allowsXlen(isa.xlen())) {
                unavailable = form;
            }
        }
        if (anyAvailable || operands.hasFailed()) {
            return operands.error(mnemonic, isa);
        } else if (unavailable != null) {
            return notInIsa(where, mnemonic, unavailable.insn().requirement(), isa);
        }
        String near = Suggestions.nearest(mnemonic, Form.plainMnemonics());
        return new RivetException(
                where,
                "unknown instruction '" + mnemonic + "'",
                near == null ? "" : "did you mean '" + near + "'?");
    }

    static RivetException notInIsa(Location where, String mnemonic, Requirement needs, Isa isa) {
        if (!needs.allowsXlen(isa.xlen())) {
            return new RivetException(
                    where, "'" + mnemonic + "' is only for " + (isa.is64() ? "RV32" : "RV64"));
        }
        var titles = new ArrayList<String>();
        var ids = new ArrayList<String>();
        for (Extension extension : needs.missing(isa)) {
            titles.add(extension.title());
            ids.add(extension.id());
        }
        return new RivetException(
                where,
                "'"
                        + mnemonic
                        + "' needs "
                        + String.join(" and ", titles)
                        + ", which "
                        + isa
                        + " lacks",
                "add it to -march, or write '.option arch, +" + String.join(", +", ids) + "'");
    }
}
