package dev.rivet.ir.interpreter;

import dev.rivet.ir.Alias;
import dev.rivet.ir.Constant;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Op;
import dev.rivet.ir.Type;
import dev.rivet.ir.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// The values of constants. A global gets its memory when its address is first needed.
final class Globals {
    final Scale scale;

    private final Program program;
    private final Memory memory;
    private final DataLayout layout;
    private final Map<Object, Allocation> placed = new HashMap<>();

    /// Variables whose initialisers are still to be written. They may name others, without limit.
    private final ArrayDeque<Variable> uninitialised = new ArrayDeque<>();

    Globals(Program program, Memory memory, Scale scale) {
        this.program = program;
        this.memory = memory;
        this.scale = scale;
        this.layout = scale.layout();
    }

    Value value(Constant constant) {
        Value value = evaluate(constant);
        while (!uninitialised.isEmpty()) {
            Variable variable = uninitialised.remove();
            if (variable.initializer() != null) {
                initialise(Objects.requireNonNull(placed.get(variable)), 0, variable.initializer());
            }
        }
        return value;
    }

    private void initialise(Allocation object, long offset, Constant constant) {
        Type type = constant.type();
        if (constant.isZero()) {
            return;
        } else if (!type.isAggregate()) {
            memory.write(object, offset, type, evaluate(constant));
            return;
        }
        for (int i = 0; i < type.count(); i++) {
            initialise(object, offset + layout.offset(type, i), constant.member(i));
        }
    }

    private Value evaluate(Constant constant) {
        Type type = constant.type();
        return switch (constant) {
            case Constant.Int number -> Value.of(number.unsigned((int) layout.bits(type)));
            case Constant.Real real -> Value.of(real.bits());
            case Constant.Zero _ -> Operations.filled(type, scale, _ -> Value.ZERO);
            case Constant.Splat splat ->
                    Operations.filled(type, scale, _ -> evaluate(splat.element()));
            case Constant.Undefined undefined ->
                    Operations.filled(
                            type,
                            scale,
                            scalar ->
                                    undefined.poison()
                                            ? Value.POISON
                                            : Value.undef((int) layout.bits(scalar)));
            case Constant.Address address ->
                    memory.offset(address(program.resolve(address.global())), address.offset());
            case Constant.BlockAddress label ->
                    Value.pointer(code(label, label.function(), label.block()), 0);
            case Constant.Expression expression -> expression(expression);
            case Constant.Aggregate _, Constant.Bytes _ -> {
                var members = new ArrayList<Value>();
                for (int i = 0; i < type.count(); i++) {
                    members.add(evaluate(constant.member(i)));
                }
                yield Value.of(members);
            }
        };
    }

    private Value expression(Constant.Expression expression) {
        Op op = expression.op();
        Type first = expression.operands().getFirst().type();
        Value[] operands = expression.operands().stream().map(this::evaluate).toArray(Value[]::new);
        if (op == Op.GETELEMENTPTR) {
            return memory.offset(operands[0], operands[1].bits().longValue());
        } else if (!first.isInteger() && !first.isPointer()) {
            throw Stop.unknown("a constant '" + op.keyword() + "' of " + first);
        }
        return op.isCast()
                ? Casts.apply(op, 0, operands[0], first, expression.type(), layout)
                : new Integers((int) layout.bits(first), 0, false).apply(op, operands);
    }

    private Value address(Global global) {
        if (global instanceof Alias alias) {
            if (alias.isIfunc()) {
                throw Stop.unknown("the ifunc '" + alias + "'");
            }
            return evaluate(alias.target());
        } else if (global.isDeclaration() && global.linkage() == Global.Linkage.EXTERN_WEAK) {
            return Value.ZERO;
        } else if (global instanceof Function function) {
            return Value.pointer(code(function, function, -1), 0);
        } else if (global.isDeclaration()) {
            return linkerSymbol(global);
        }
        Allocation object = placed.get(global);
        if (object == null && global instanceof Variable variable) {
            Type type = variable.valueType();
            Allocation.Kind kind =
                    variable.isConstant() ? Allocation.Kind.CONSTANT : Allocation.Kind.GLOBAL;
            object =
                    memory.allocate(
                            kind,
                            layout.size(type),
                            Math.max(layout.alignment(type), variable.alignment()));
            placed.put(variable, object);
            uninitialised.add(variable);
        }
        return Value.pointer(Objects.requireNonNull(object), 0);
    }

    private Allocation code(Object key, Function function, int label) {
        return placed.computeIfAbsent(
                key,
                _ -> {
                    Allocation code =
                            memory.allocate(
                                    Allocation.Kind.CODE, 1, Math.max(4, function.alignment()));
                    code.function = function;
                    code.label = label;
                    return code;
                });
    }

    /// The bounds of the tables of constructors and destructors.
    private Value linkerSymbol(Global global) {
        String name = global.name();
        if (name.equals("__dso_handle")) {
            return Value.ZERO;
        } else if (!name.matches("__(preinit|init|fini)_array_(start|end)")) {
            throw Stop.unknown("a use of '" + global + "', which has no IR");
        }
        String table = name.substring(0, name.lastIndexOf('_'));
        Allocation object = placed.get(table);
        if (object == null) {
            List<Constant> functions =
                    table.startsWith("__preinit")
                            ? List.of()
                            : listed(
                                    table.startsWith("__init")
                                            ? "llvm.global_ctors"
                                            : "llvm.global_dtors");
            int size = layout.pointerBits() / Byte.SIZE;
            object = memory.allocate(Allocation.Kind.GLOBAL, (long) size * functions.size(), size);
            placed.put(table, object);
            initialise(
                    object,
                    0,
                    new Constant.Aggregate(Type.array(Type.PTR, functions.size()), functions));
        }
        return Value.pointer(object, name.endsWith("end") ? object.size : 0);
    }

    /// The functions in each module's list called `name`, by priority.
    private List<Constant> listed(String name) {
        var entries = new ArrayList<Constant>();
        for (IrModule module : program.modules) {
            if (module.global(name) instanceof Variable list && list.initializer() != null) {
                for (int i = 0; i < list.valueType().count(); i++) {
                    entries.add(list.initializer().member(i));
                }
            }
        }
        entries.sort(Comparator.comparing(entry -> evaluate(entry.member(0)).bits()));
        return entries.stream().map(entry -> entry.member(1)).toList();
    }
}
