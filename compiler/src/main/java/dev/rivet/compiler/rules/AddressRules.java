package dev.rivet.compiler.rules;

import static dev.rivet.compiler.rules.Rule.rule;
import static dev.rivet.compiler.rules.Terms.ABSOLUTE;
import static dev.rivet.compiler.rules.Terms.C;
import static dev.rivet.compiler.rules.Terms.NEAR;
import static dev.rivet.compiler.rules.Terms.SLOT;
import static dev.rivet.compiler.rules.Terms.W;
import static dev.rivet.compiler.rules.Terms.X;
import static dev.rivet.compiler.rules.Terms.access;
import static dev.rivet.compiler.rules.Terms.add;
import static dev.rivet.compiler.rules.Terms.clamped;
import static dev.rivet.compiler.rules.Terms.high;
import static dev.rivet.compiler.rules.Terms.insn;
import static dev.rivet.compiler.rules.Terms.large;
import static dev.rivet.compiler.rules.Terms.loaded;
import static dev.rivet.compiler.rules.Terms.low;
import static dev.rivet.compiler.rules.Terms.lowPart;
import static dev.rivet.compiler.rules.Terms.minus;
import static dev.rivet.compiler.rules.Terms.number;
import static dev.rivet.compiler.rules.Terms.op;
import static dev.rivet.compiler.rules.Terms.small;
import static dev.rivet.compiler.rules.Terms.wordSized;
import static dev.rivet.core.isa.Insn.ADD;
import static dev.rivet.core.isa.Insn.ADDI;
import static dev.rivet.core.isa.Insn.LUI;

import dev.rivet.ir.Op;
import java.util.List;

/// The addressing modes, which serve loads and stores of every type. A store's value is `W`.
final class AddressRules {
    private AddressRules() {}

    // spotless:off
    static List<Rule> of(Op op) {
        Term rest = minus(C, clamped(C));
        Term upper = minus(C, lowPart(C));
        return List.of(
            at(op, X).emit(access(X, number(0))),
            at(op, add(X, C)).when(small(C)).emit(access(X, C)),
            at(op, add(X, C)).when(large(C), small(rest)).emit(access(insn(ADDI, X, clamped(C)), rest)),
            at(op, add(X, C)).when(large(rest), wordSized(upper)).emit(access(insn(ADD, X, loaded(upper)), lowPart(C))),
            at(op, C).when(wordSized(upper)).emit(access(loaded(upper), lowPart(C))),
            at(op, SLOT).emit(access(SLOT, number(0))),
            at(op, add(SLOT, C)).when(wordSized(C)).emit(access(SLOT, C)),
            at(op, ABSOLUTE).emit(access(insn(LUI, high(ABSOLUTE)), low(ABSOLUTE))),
            at(op, NEAR).emit(access(NEAR)));
    }
    // spotless:on

    private static Rule.Draft at(Op op, Term address) {
        return rule(op == Op.LOAD ? op(op, address) : op(op, W, address));
    }
}
