package dev.rivet.ir.text;

import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Type;
import dev.rivet.ir.read.Limits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/// Reads types.
final class TypeParser {

    private final Lexer in;
    private final Outline outline;

    /// The named types whose bodies are being read.
    private final Set<String> unfinished = new HashSet<>();

    /// Whether names are being skipped, to see if a type ends in `*`.
    private boolean probing;

    TypeParser(Lexer in, Outline outline) {
        this.in = in;
        this.outline = outline;
    }

    Type type() {
        Type type = in.token == Token.KEYWORD ? in.word.type : null;
        if (type == null) {
            type = compound();
        } else {
            in.next();
        }
        while (true) {
            if (in.token == Token.STAR) {
                in.next();
                type = Type.PTR;
            } else if (in.token == Token.OPEN_PAREN) {
                type = function(type);
            } else if (in.is("addrspace")) {
                type = Type.pointer(addressSpace());
                in.accept(Token.STAR);
            } else {
                return type;
            }
        }
    }

    /// A type that has a size, and not one beyond all memory.
    Type sizedType() {
        int position = in.start;
        Type type = type();
        if (!type.isScalar()) {
            requireSized(type, position);
        }
        return type;
    }

    void requireSized(Type type, int position) {
        if (!type.isSized()) {
            throw in.error(position, "the type " + type + " has no size", "");
        } else if (outline.layout.size(type) >= DataLayout.TOO_LARGE) {
            throw in.error(position, "this type is larger than the limit of 2^61 bytes", "");
        }
    }

    /// Takes `addrspace(N)` if it is there.
    int addressSpace() {
        if (!in.accept("addrspace")) {
            return 0;
        }
        in.expect(Token.OPEN_PAREN);
        int space = (int) in.takeNumber(Limits.MAX_ADDRESS_SPACE);
        in.expect(Token.CLOSE_PAREN);
        return space;
    }

    private Type compound() {
        if (in.token == Token.LOCAL) {
            return named();
        }
        int position = in.start;
        in.nest();
        Type type;
        if (in.accept(Token.OPEN_BRACKET)) {
            long count = in.takeNumber(Long.MAX_VALUE);
            in.expect("x");
            type = Type.array(member(), count);
            in.expect(Token.CLOSE_BRACKET);
        } else if (in.token == Token.OPEN_BRACE) {
            type = Type.struct("", fields(), false);
        } else if (in.accept(Token.LESS)) {
            type = in.token == Token.OPEN_BRACE ? Type.struct("", fields(), true) : vector();
            in.expect(Token.GREATER);
        } else if (in.accept("target")) {
            type = vectorTuple();
        } else if (in.keywordText().startsWith("x86_") || in.is("ppc_fp128")) {
            throw in.error("RISC-V has no type '" + in.word.text + "'");
        } else {
            throw in.expected("a type");
        }
        in.unnest();
        if (type.depth() > Limits.MAX_NESTING) {
            throw in.error(
                    position,
                    "this type is nested more than " + Limits.MAX_NESTING + " levels deep",
                    "");
        }
        return type;
    }

    private Type vector() {
        boolean scalable = in.accept("vscale");
        if (scalable) {
            in.expect("x");
        }
        int position = in.start;
        int lanes = (int) in.takeNumber(scalable ? Limits.MAX_SCALABLE_LANES : Limits.MAX_LANES);
        in.expect("x");
        Type element = type();
        if (lanes == 0 || !element.isScalar()) {
            throw in.error(position, "a vector needs one or more integers, floats or pointers", "");
        }
        return Type.vector(element, lanes, scalable);
    }

    private Type vectorTuple() {
        in.expect(Token.OPEN_PAREN);
        int position = in.start;
        String name = in.takeString();
        if (!name.equals("riscv.vector.tuple")) {
            throw in.error(position, "the target type '" + name + "' is not supported", "");
        }
        in.expect(Token.COMMA);
        Type element = sizedType();
        in.expect(Token.COMMA);
        int fields = (int) in.takeNumber(Limits.MAX_TUPLE_FIELDS);
        in.expect(Token.CLOSE_PAREN);
        return Type.vectorTuple(element, fields);
    }

    private List<Type> fields() {
        var fields = new ArrayList<Type>();
        in.expect(Token.OPEN_BRACE);
        while (in.moreItems(fields.isEmpty(), Token.CLOSE_BRACE)) {
            fields.add(member());
        }
        return fields;
    }

    /// With typed pointers a struct may mention itself, as long as a `*` follows in the end.
    private Type member() {
        int position = in.start;
        if (!unfinished.isEmpty() && !probing) {
            probing = true;
            Type probed = type();
            probing = false;
            if (probed.isScalar()) {
                return probed;
            }
            in.seek(position);
        }
        Type type = type();
        if (!type.isSized() && type.kind() != Type.Kind.OPAQUE) {
            throw in.error(position, "an aggregate cannot hold " + type, "");
        }
        return type;
    }

    private Type function(Type result) {
        var parameters = new ArrayList<Type>();
        boolean variadic = false;
        in.nest();
        in.expect(Token.OPEN_PAREN);
        while (in.moreItems(parameters.isEmpty(), Token.CLOSE_PAREN)) {
            if (in.accept(Token.ELLIPSIS)) {
                in.expect(Token.CLOSE_PAREN);
                variadic = true;
                break;
            }
            parameters.add(type());
        }
        in.unnest();
        if (result.kind() == Type.Kind.FUNCTION) {
            throw in.error("a function cannot return a function");
        }
        return Type.function(result, parameters, variadic);
    }

    private Type named() {
        Word word = in.word;
        Type type = word.namedType;
        if (probing) {
            type = Type.opaque(in.name());
        } else if (type == null) {
            int position = in.start;
            type = resolve(in.name(), position);
            if (word != Lexer.NUMBERED) {
                word.namedType = type;
            }
            in.seek(position);
        }
        in.next();
        return type;
    }

    /// The named type, read now if it has not been yet. This moves the lexer.
    Type resolve(String name, int usePosition) {
        Type type = outline.types.get(name);
        if (type != null) {
            return type;
        }
        Integer position = outline.typePositions.get(name);
        if (position == null) {
            throw in.error(usePosition, "the type '%" + name + "' is not defined", "");
        } else if (!unfinished.add(name)) {
            throw in.error(usePosition, "the type '%" + name + "' contains itself", "");
        }
        in.seek(position);
        in.nest();
        if (in.accept("opaque")) {
            type = Type.opaque(name);
        } else {
            type = type();
            if (type.isStruct() && type.name().isEmpty()) {
                type = Type.struct(name, type.fields(), type.isPacked());
            }
        }
        in.unnest();
        unfinished.remove(name);
        outline.types.put(name, type);
        return type;
    }
}
