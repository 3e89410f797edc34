package dev.rivet.compiler;

import dev.rivet.core.util.IntList;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.Op;
import java.util.List;
import java.util.Map;

/// An order of a module's definitions in which callees come before their callers, except where they
/// form a cycle.
final class CallOrder {
    private CallOrder() {}

    /// Whether a call to `function` is sure to run the code compiled here. The linker may take
    /// another module's copy of an inline function, which uses other registers.
    static boolean isExact(Function function) {
        Global.Linkage linkage = function.linkage();
        boolean own =
                linkage.isLocal() || (linkage == Global.Linkage.EXTERNAL && function.isDsoLocal());
        return own && function.comdat() == null && !function.attributes().has(Attribute.NAKED);
    }

    /// A postorder of the graph in which a function leads to each exact one that it names.
    ///
    /// @param indices the position of each definition, by symbol
    static int[] of(List<Function> definitions, Map<String, Integer> indices) {
        var order = new IntList();
        var seen = new boolean[definitions.size()];
        var nextValue = new int[seen.length];
        var stack = new IntList();
        for (int root = 0; root < seen.length; root++) {
            if (!seen[root]) {
                seen[root] = true;
                stack.add(root);
            }
            while (!stack.isEmpty()) {
                int caller = stack.get(stack.size() - 1);
                Body body = definitions.get(caller).body();
                Integer callee = null;
                while (!indices.isEmpty()
                        && (callee == null || seen[callee])
                        && nextValue[caller] < body.valueCount()) {
                    int value = nextValue[caller]++;
                    if (body.op(value) == Op.GLOBAL
                            && body.isUsed(value)
                            && body.global(value) instanceof Function named
                            && isExact(named)) {
                        callee = indices.get(named.symbol());
                    }
                }
                if (callee == null || seen[callee]) {
                    order.add(stack.removeLast());
                } else {
                    seen[callee] = true;
                    stack.add(callee);
                }
            }
        }
        return order.toArray();
    }
}
