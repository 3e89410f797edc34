package dev.rivet.core.timing;

import java.util.List;

/// One line of a model file's table: the figures of some instructions.
///
/// @param names classes, classes with a precision such as `float-add.d`, and mnemonics
record Row(List<String> names, Formula latency, List<Use> uses, Bypass bypass) {
    /// @param units any one of these, one bit each
    record Use(int units, Formula cycles) {}

    Timing timing(Shape shape, int datapath) {
        int[] units = new int[uses.size()];
        int[] cycles = new int[uses.size()];
        for (int u = 0; u < units.length; u++) {
            units[u] = uses.get(u).units();
            cycles[u] = positive(uses.get(u).cycles(), shape, datapath);
        }
        return new Timing(positive(latency, shape, datapath), bypass, units, cycles);
    }

    private static int positive(Formula formula, Shape shape, int datapath) {
        return Math.clamp(formula.evaluate(shape, datapath), 1, Formula.LIMIT);
    }
}
