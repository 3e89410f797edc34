package dev.rivet.assembler.text;

import dev.rivet.assembler.Expr;
import dev.rivet.assembler.object.ObjectSink;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;

/// The names that change their meaning along the file: numeric labels, and symbols that are set
/// more than once. Each meaning becomes a symbol of its own, so a use keeps the value it had.
final class Names {
    private final ObjectSink sink;
    private final Map<String, Expr> assigned = new HashMap<>();
    private final Map<String, Integer> numericCounts = new HashMap<>();
    private int versions;

    Names(ObjectSink sink) {
        this.sink = sink;
    }

    Expr use(String name) {
        if (name.equals(".")) {
            return Expr.of(sink.labelHere());
        }
        Expr value = assigned.get(name);
        return value != null ? value : Expr.of(name);
    }

    void assign(String name, Expr value) {
        OptionalLong constant = sink.constant(value);
        Expr settled = constant.isPresent() ? Expr.of(constant.getAsLong()) : value;
        String version = name;
        if (assigned.containsKey(name)) {
            version = ".L" + name + "\3" + versions++;
            sink.reassign(name, settled);
        }
        if (constant.isEmpty() || version.equals(name)) {
            sink.assign(version, settled);
        }
        assigned.put(name, constant.isPresent() ? settled : Expr.of(version));
    }

    void defineNumeric(String digits) {
        sink.label(numeric(digits, numericCounts.merge(digits, 1, Integer::sum)));
    }

    /// `1b` or `1f`.
    Expr useNumeric(String digits, boolean forward) {
        return Expr.of(numeric(digits, numericCounts.getOrDefault(digits, 0) + (forward ? 1 : 0)));
    }

    private static String numeric(String digits, int instance) {
        return ".L" + digits + "\2" + instance;
    }
}
