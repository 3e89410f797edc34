package dev.rivet.ir.bitcode;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.read.BodyDraft;
import java.util.HashMap;
import java.util.Map;

/// The numbers of one function's values: after the module's come its parameters, its constants and
/// its results. A result that is used before its definition gets a placeholder, which the
/// definition replaces.
final class Locals {
    final ConstantTable constants;

    private final Bitstream in;
    private final Tables tables;
    private final BodyDraft draft;
    private final Body body;
    private final int firstParameter;
    private final IntList results = new IntList();
    private final Map<Integer, Integer> placeholders = new HashMap<>();

    Locals(Bitstream in, Tables tables, BodyDraft draft) {
        this.in = in;
        this.tables = tables;
        this.draft = draft;
        body = draft.body;
        firstParameter = tables.constants.end();
        constants =
                new ConstantTable(tables, tables.constants, firstParameter + body.parameterCount());
    }

    /// The number of the next result.
    int next() {
        return constants.end() + results.size();
    }

    /// Takes the distance back to a value, and gives its number. Distances wrap round at 32 bits.
    int takeNumber() {
        return next() - (int) in.take();
    }

    /// Takes a value, and its type if that is not known yet.
    int take() {
        int number = takeNumber();
        return number < next() ? defined(number) : forward(number, tables.types.take(in));
    }

    /// Takes a value that must have `type`.
    int take(Type type) {
        return get(takeNumber(), type);
    }

    int get(long number, Type type) {
        int checked = in.check(number, Integer.MAX_VALUE, "value");
        return ofType(checked < next() ? defined(checked) : forward(checked, type), type);
    }

    private int ofType(int value, Type type) {
        if (!body.type(value).equals(type)) {
            throw in.damaged("a value has type " + body.type(value) + ", not " + type);
        }
        return value;
    }

    int defined(int number) {
        if (number >= constants.end()) {
            return results.get(in.check(number, next(), "value") - constants.end());
        } else if (number >= firstParameter && number - firstParameter < body.parameterCount()) {
            return body.parameter(number - firstParameter);
        }
        Constant constant = constants.get(in, number);
        if (constant instanceof Constant.Address address
                && address.global().name().startsWith("llvm.")
                && tables.intrinsics.containsKey(address.global())) {
            throw in.damaged("an intrinsic can only be called");
        }
        return draft.constant(constant);
    }

    private int forward(int number, Type type) {
        Integer known = placeholders.get(number);
        if (known != null) {
            return ofType(known, type);
        } else if (!type.isSized() && type != Type.TOKEN) {
            throw in.damaged("a value cannot have type " + type);
        }
        int placeholder = body.create(Op.UNDEF, type, 0);
        body.setPosition(placeholder, in.position);
        placeholders.put(number, placeholder);
        return placeholder;
    }

    void define(int value) {
        Integer placeholder = placeholders.isEmpty() ? null : placeholders.remove(next());
        if (placeholder != null) {
            body.replaceUses(ofType(placeholder, body.type(value)), value);
        }
        results.add(value);
    }

    /// Whether any instruction has a result yet, or has named one.
    boolean hasResults() {
        return !results.isEmpty() || !placeholders.isEmpty();
    }

    void checkAllDefined() {
        int first = NONE;
        for (int placeholder : placeholders.values()) {
            first = first == NONE ? placeholder : Math.min(first, placeholder);
        }
        if (first != NONE) {
            in.position = body.position(first);
            throw in.damaged("a value is used but never defined");
        }
    }
}
