package dev.rivet.compiler.rules;

import dev.rivet.compiler.rules.Term.Kind;
import dev.rivet.compiler.ssa.Masks;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;

/// The words that rules are written in.
final class Terms {
    static final Term X = variable(Kind.REGISTER, 'x');
    static final Term Y = variable(Kind.REGISTER, 'y');
    static final Term Z = variable(Kind.REGISTER, 'z');
    static final Term W = variable(Kind.REGISTER, 'w');
    static final Term C = variable(Kind.CONSTANT, 'C');
    static final Term D = variable(Kind.CONSTANT, 'D');
    static final Term SLOT = variable(Kind.SLOT, 'S');
    static final Term ABSOLUTE = variable(Kind.ABSOLUTE, 'G');
    static final Term NEAR = variable(Kind.NEAR, 'G');
    static final Term XLEN = formula(Formula.XLEN);

    /// The register `x0`.
    static final Term ZERO = loaded(number(0));

    private Terms() {}

    private static Term variable(Kind kind, char name) {
        return new Term(kind, Term.VARIABLE_NAMES.indexOf(name), null, null, null);
    }

    static Term number(long value) {
        return new Term(Kind.NUMBER, value, null, null, null);
    }

    // Patterns

    static Term op(Op op, Term... operands) {
        return new Term(Kind.OPERATION, 0, null, op, null, operands);
    }

    static Term compare(Predicate predicate, Term a, Term b) {
        Op op = predicate.isFloat() ? Op.FCMP : Op.ICMP;
        return new Term(Kind.OPERATION, 0, null, op, predicate, a, b);
    }

    static Term add(Term a, Term b) {
        return op(Op.ADD, a, b);
    }

    static Term sub(Term a, Term b) {
        return op(Op.SUB, a, b);
    }

    static Term mul(Term a, Term b) {
        return op(Op.MUL, a, b);
    }

    static Term and(Term a, Term b) {
        return op(Op.AND, a, b);
    }

    static Term or(Term a, Term b) {
        return op(Op.OR, a, b);
    }

    static Term xor(Term a, Term b) {
        return op(Op.XOR, a, b);
    }

    static Term shl(Term a, Term b) {
        return op(Op.SHL, a, b);
    }

    static Term lshr(Term a, Term b) {
        return op(Op.LSHR, a, b);
    }

    static Term ashr(Term a, Term b) {
        return op(Op.ASHR, a, b);
    }

    static Term not(Term a) {
        return xor(a, number(-1));
    }

    /// The low word of `a`, sign-extended.
    static Term word(Term a) {
        return op(Op.SEXT_INREG, a, number(Masks.WORD));
    }

    /// The low word of `a`, zero-extended.
    static Term unsignedWord(Term a) {
        return and(a, number(Masks.LOW_WORD));
    }

    // Results

    static Term insn(Insn insn, Term... arguments) {
        return new Term(Kind.INSTRUCTION, 0, null, insn, null, arguments);
    }

    static Term access(Term... address) {
        return new Term(Kind.ACCESS, 0, null, null, null, address);
    }

    static Term loaded(Term a) {
        return new Term(Kind.LOADED, 0, null, null, null, a);
    }

    static Term high(Term a) {
        return new Term(Kind.HIGH, 0, null, null, null, a);
    }

    static Term low(Term a) {
        return new Term(Kind.LOW, 0, null, null, null, a);
    }

    // Formulas

    private static Term formula(Formula formula, Term... arguments) {
        return new Term(Kind.FORMULA, 0, null, formula, null, arguments);
    }

    static Term plus(Term a, long b) {
        return plus(a, number(b));
    }

    static Term negated(Term a) {
        return minus(number(0), a);
    }

    static Term plus(Term a, Term b) {
        return formula(Formula.PLUS, a, b);
    }

    static Term minus(Term a, Term b) {
        return formula(Formula.MINUS, a, b);
    }

    static Term bitAnd(Term a, Term b) {
        return formula(Formula.BIT_AND, a, b);
    }

    static Term quotient(Term a, Term b) {
        return formula(Formula.QUOTIENT, a, b);
    }

    static Term equal(Term a, Term b) {
        return formula(Formula.EQUAL, a, b);
    }

    static Term below(Term a, Term b) {
        return formula(Formula.BELOW, a, b);
    }

    static Term complement(Term a) {
        return formula(Formula.COMPLEMENT, a);
    }

    static Term trailingZeros(Term a) {
        return formula(Formula.TRAILING_ZEROS, a);
    }

    static Term leadingZeros(Term a) {
        return formula(Formula.LEADING_ZEROS, a);
    }

    static Term length(Term a) {
        return formula(Formula.LENGTH, a);
    }

    static Term lowPart(Term a) {
        return formula(Formula.LOW_PART, a);
    }

    static Term clamped(Term a) {
        return formula(Formula.CLAMPED, a);
    }

    static Term small(Term a) {
        return formula(Formula.SMALL, a);
    }

    static Term large(Term a) {
        return formula(Formula.LARGE, a);
    }

    static Term wordSized(Term a) {
        return formula(Formula.WORD_SIZED, a);
    }

    static Term oneBit(Term a) {
        return formula(Formula.ONE_BIT, a);
    }

    static Term lowMask(Term a) {
        return formula(Formula.LOW_MASK, a);
    }

    static Term oneRun(Term a) {
        return formula(Formula.ONE_RUN, a);
    }
}
