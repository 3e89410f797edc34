package dev.rivet.compiler.select;

import dev.rivet.compiler.mir.LandingPad;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Type;
import java.util.ArrayList;

/// The entries of exception handlers.
final class LandingPads {
    private LandingPads() {}

    /// The unwinder leaves the exception in a0 and the selector in a1.
    static void enter(Selection selection, int pad) {
        Body body = selection.body;
        var clauses = new ArrayList<LandingPad.Clause>();
        for (int i = 0; i < body.operandCount(pad); i++) {
            Constant clause = body.constantOf(body.operand(pad, i));
            boolean filter = clause.type().kind() == Type.Kind.ARRAY;
            var types = new ArrayList<String>();
            for (int member = 0; member < (filter ? clause.type().count() : 1); member++) {
                types.add(typeName(selection, pad, filter ? clause.member(member) : clause));
            }
            clauses.add(new LandingPad.Clause(filter, types));
        }
        selection.builder.block().landingPad =
                new LandingPad(clauses, body.has(pad, Flags.CLEANUP));
        int results = body.isUsed(pad) ? Math.min(2, selection.resultTypes(pad).size()) : 0;
        for (int i = 0; i < results; i++) {
            selection.builder.copy(selection.result(pad) + i, Reg.A0 + i);
        }
    }

    static void typeId(Selection selection, int value) {
        Constant type = selection.body.constantOf(selection.body.operand(value, 0));
        int id = selection.function.typeId(typeName(selection, value, type));
        selection.builder.li(selection.result(value), id);
    }

    private static String typeName(Selection selection, int user, Constant type) {
        if (type instanceof Constant.Address address && address.offset() == 0) {
            return address.global().symbol();
        } else if (type.isZero()) {
            return LandingPad.ANY_TYPE;
        }
        throw selection.unsupported(user, "an exception type that is not a symbol");
    }
}
