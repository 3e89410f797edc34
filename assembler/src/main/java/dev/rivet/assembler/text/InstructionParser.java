package dev.rivet.assembler.text;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.Modifier;
import dev.rivet.assembler.object.ObjectSink;
import dev.rivet.assembler.text.Mnemonics.Form;
import dev.rivet.core.diag.Diagnostic;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.elf.RelocationType;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.Field;
import dev.rivet.core.isa.Insn;
import dev.rivet.core.isa.Instruction;
import dev.rivet.core.isa.Isa;
import java.util.List;
import java.util.stream.Collectors;

/// Reads one instruction: a row of the table, an alias or a pseudo-instruction.
final class InstructionParser {
    private final ObjectSink sink;
    private final Expressions expressions;
    private final Mnemonics mnemonics = new Mnemonics();
    private final Operands operands;
    private final Pseudos pseudos;

    InstructionParser(ObjectSink sink, Expressions expressions) {
        this.sink = sink;
        this.expressions = expressions;
        operands = new Operands(sink, expressions);
        pseudos = new Pseudos(sink, expressions);
    }

    void read(String mnemonic, Scanner in, int start) {
        Isa isa = sink.options().isa();
        List<Form> forms = mnemonics.forms(mnemonic);
        int first = in.at;
        operands.begin(mnemonic);
        for (Form form : mnemonic.equals("li") ? List.<Form>of() : forms) {
            if (form.insn().isAvailable(isa)
                    && operands.match(in, form.syntax(), form.infix(), isa)
                    && emit(form, in, isa)) {
                return;
            }
            in.at = first;
        }
        if (pseudos.read(mnemonic, forms, in)) {
            return;
        }
        Diagnostic complaint = operands.complaint();
        if (complaint != null) {
            throw new RivetException(complaint);
        }
        in.at = first;
        throw forms.isEmpty()
                ? in.error(start, "unknown instruction '" + mnemonic + "'")
                : unavailable(mnemonic, forms, in, start);
    }

    private RivetException unavailable(String mnemonic, List<Form> forms, Scanner in, int start) {
        Isa isa = sink.options().isa();
        for (Form form : forms) {
            if (form.insn().requirement().allowsXlen(isa.xlen())) {
                List<Extension> missing = form.insn().requirement().missing(isa);
                String names = missing.stream().map(Extension::id).collect(Collectors.joining("_"));
                return in.error(
                        start,
                        "'"
                                + mnemonic
                                + "' needs the extension '"
                                + names
                                + "', which "
                                + isa
                                + " lacks",
                        "add it to -march, or write '.option arch, +"
                                + names.replace("_", ", +")
                                + "'");
            }
        }
        return in.error(start, "'" + mnemonic + "' does not exist on RV" + isa.xlen());
    }

    /// Returns false if the statement has more text than the form takes.
    private boolean emit(Form form, Scanner in, Isa isa) {
        Insn insn = form.insn();
        Expr symbolic = operands.symbolic;
        if ((insn == Insn.ADD || insn == Insn.JALR) && symbolic == null && in.peek() == ',') {
            int comma = in.at++;
            Modifier marker = insn == Insn.ADD ? Modifier.TPREL_ADD : Modifier.TLSDESC_CALL;
            symbolic = in.peek() == '%' ? expressions.operand(in) : null;
            in.at =
                    symbolic instanceof Expr.Special special && special.modifier() == marker
                            ? in.at
                            : comma;
        }
        if (!in.atEnd()) {
            operands.noteExcess(in);
            return false;
        }
        int bits = insn.encoding().match();
        if (form.alias() != null) {
            bits = form.alias().expand(operands.values);
        } else {
            for (int i = 0; i < form.syntax().count(); i++) {
                bits |= form.syntax().operand(i).insert(operands.values[i]);
            }
        }
        if (insn == Insn.CM_MVSA01 && !insn.allows(bits, isa)) {
            throw new RivetException(
                    sink.origin().locate(), "'cm.mvsa01' needs two different registers");
        }
        Field immediate = insn.syntax().operand(Field.Role.IMM);
        if (symbolic == null) {
            sink.instruction(insn, bits);
        } else if (symbolic instanceof Expr.Special special) {
            sink.instruction(insn, bits, special.modifier(), special.operand());
        } else if (immediate == null || immediate.kind() != Field.Kind.TARGET) {
            sink.instruction(insn, bits, Modifier.NONE, symbolic);
        } else {
            Instruction whole = Instruction.of(insn, bits).expand();
            if (sink.options().exact() && insn.isCompressed()) {
                sink.relocation(
                        whole.insn() == Insn.JAL
                                ? RelocationType.RVC_JUMP
                                : RelocationType.RVC_BRANCH,
                        symbolic);
                sink.instruction(insn, bits);
            } else {
                sink.branch(whole.insn(), whole.bits(), symbolic);
            }
        }
        return true;
    }
}
