package dev.rivet.ir.text;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.InlineAsm;
import dev.rivet.ir.Op;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import dev.rivet.ir.read.Calls;
import dev.rivet.ir.read.Intrinsics;
import java.util.ArrayList;

/// Reads `call`, `invoke` and `callbr`.
final class CallParser {
    private final BodyParser function;
    private final Parsers parse;
    private final Body body;
    private final Lexer in;
    private final IntList arguments = new IntList();

    CallParser(BodyParser function) {
        this.function = function;
        this.parse = function.parse;
        this.body = function.body;
        this.in = parse.in;
    }

    int call(Op op) {
        int flags = tailMarker();
        in.expect(op.keyword());
        flags |= parse.constants.flags();
        String convention = parse.attributes.convention();
        Attributes result = parse.attributes.attributes();
        Type pointer = Type.pointer(parse.types.addressSpace());
        Type type = parse.types.type();
        Word name = in.word;
        boolean intrinsic = in.token == Token.GLOBAL && name.text.startsWith("llvm.");
        if (intrinsic && name.text.startsWith("llvm.dbg.")) {
            in.next();
            function.debugRecord(name.text, true);
            parse.attributes.attributes();
            return NONE;
        } else if (intrinsic && name.intrinsic == null) {
            name.intrinsic = Intrinsics.find(name.text);
        }
        // LLVM lets a module use an intrinsic that it does not declare.
        boolean skipCallee =
                intrinsic && (name.intrinsic != null || parse.constants.findGlobal() == null);
        int callee = skipCallee && in.accept(Token.GLOBAL) ? NONE : callee(pointer);
        Signature signature = arguments(type, convention, result);
        bundles(intrinsic && name.intrinsic != null);
        if (op != Op.CALL) {
            targets(op);
        }
        if (intrinsic && name.intrinsic != null) {
            return Calls.addIntrinsic(function, op, name.intrinsic, signature, arguments, flags);
        } else if (callee == NONE) {
            callee = body.address(pointer, Function.declare(name.text, signature), 0);
        }
        return Calls.add(function, op, callee, signature, arguments, flags);
    }

    private int tailMarker() {
        return in.is("call")
                ? 0
                : in.accept("tail")
                        ? Flags.TAIL
                        : in.accept("musttail")
                                ? Flags.MUST_TAIL
                                : in.accept("notail") ? Flags.NO_TAIL : 0;
    }

    private int callee(Type pointer) {
        if (!in.accept("asm")) {
            return function.value(pointer);
        }
        boolean sideEffect = in.accept("sideeffect");
        boolean alignStack = in.accept("alignstack");
        in.accept("inteldialect");
        boolean unwind = in.accept("unwind");
        String text = in.takeString();
        in.expect(Token.COMMA);
        return body.asm(new InlineAsm(text, in.takeString(), sideEffect, alignStack, unwind));
    }

    /// @param written the function's type, or only its result's
    private Signature arguments(Type written, String convention, Attributes result) {
        var types = new ArrayList<Type>();
        var attributes = new ArrayList<Attributes>();
        arguments.clear();
        in.expect(Token.OPEN_PAREN);
        while (in.moreItems(types.isEmpty(), Token.CLOSE_PAREN)) {
            if (in.accept(Token.ELLIPSIS)) {
                in.expect(Token.CLOSE_PAREN);
                break;
            }
            Type type = parse.types.type();
            types.add(type);
            attributes.add(parse.attributes.attributes());
            arguments.add(
                    type == Type.METADATA
                            ? body.metadataOperand(parse.metadata.operand())
                            : function.value(type));
        }
        boolean whole = written.kind() == Type.Kind.FUNCTION;
        Type type = whole ? written : Type.function(written, types, false);
        return new Signature(type, convention, parse.attributes.attributes(), result, attributes);
    }

    /// Bundles on `llvm.assume` only add facts, so they may be dropped; no others may.
    private void bundles(boolean droppable) {
        if (in.token != Token.OPEN_BRACKET) {
            return;
        } else if (!droppable) {
            in.next();
            throw in.error("the operand bundle " + in.spelling() + " is not supported");
        }
        in.skipBrackets(position -> {});
    }

    private void targets(Op op) {
        in.expect("to");
        function.successor();
        if (op == Op.INVOKE) {
            in.expect("unwind");
            function.successor();
        } else {
            labelList();
        }
    }

    /// Takes `[label %a, ...]` as further successors.
    void labelList() {
        in.expect(Token.OPEN_BRACKET);
        for (boolean first = true; in.moreItems(first, Token.CLOSE_BRACKET); first = false) {
            function.successor();
        }
    }
}
