package dev.rivet.conformance.reduce;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.ir.Body;
import dev.rivet.ir.Constant;
import dev.rivet.ir.Function;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Op;
import dev.rivet.ir.Variable;
import dev.rivet.ir.analysis.BlockOrder;
import dev.rivet.ir.text.IrPrinter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/// A private copy of the module, being edited into one candidate.
final class Draft {
    private static final Pattern GLOBAL_NAME = Pattern.compile("@(\"[^\"\\n]*\"|[-\\w.$]+)");

    /// An instruction or a parameter. Reading the same text gives the same numbers.
    record Site(String function, int value) {}

    final IrModule module;
    final List<Global> globals;
    final Map<String, List<Metadata.Node>> namedMetadata;

    /// A value that each site had when the program last ran.
    final Map<Site, Constant> observed;

    Draft(IrModule module, Map<Site, Constant> observed) {
        this.module = module;
        this.observed = observed;
        globals = new ArrayList<>(module.globals());
        namedMetadata = new LinkedHashMap<>(module.namedMetadata());
    }

    List<Body> bodies() {
        return module.functions().stream()
                .filter(function -> !function.isDeclaration())
                .map(Function::body)
                .toList();
    }

    /// A new variable, which the compiler cannot take for a constant.
    Variable addVariable(Constant initializer) {
        int number = globals.size();
        while (module.global("r" + number) != null) {
            number += globals.size();
        }
        var variable = new Variable("r" + number, -1);
        variable.setValueType(initializer.type());
        variable.setInitializer(initializer);
        globals.add(variable);
        return variable;
    }

    /// Removes the code that the edits have left without effect.
    void tidy() {
        for (Body body : bodies()) {
            BlockOrder.removeUnreachable(body);
            for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
                while (body.op(body.last(block)) == Op.JUMP
                        && canMerge(body, block, body.successor(block, 0))) {
                    body.mergeWithSuccessor(block);
                }
            }
            while (removeUnused(body)) {
                // A phi may have been the last user of something further on.
            }
        }
    }

    private static boolean canMerge(Body body, int block, int successor) {
        return successor != block
                && body.predecessorCount(successor) == 1
                && !body.isAddressTaken(successor);
    }

    private static boolean removeUnused(Body body) {
        boolean removed = false;
        for (int block = body.lastBlock(); block != NONE; block = body.previousBlock(block)) {
            for (int value = body.last(block); value != NONE; value = body.previous(value)) {
                if (!body.isUsed(value) && !body.hasEffect(value)) {
                    body.remove(value);
                    removed = true;
                }
            }
        }
        return removed;
    }

    /// The text, without blank lines and without the globals that nothing needs.
    String print() {
        while (true) {
            String text =
                    IrPrinter.print(
                            new IrModule(module.source(), module.header(), globals, namedMetadata));
            var mentions = new HashMap<String, Integer>();
            GLOBAL_NAME
                    .matcher(text)
                    .results()
                    .forEach(name -> mentions.merge(name.group(), 1, Integer::sum));
            if (!globals.removeIf(
                    global ->
                            isDisposable(global)
                                    && mentions.getOrDefault(global.toString(), 0) <= 1)) {
                return text.replaceAll("\n\n+", "\n");
            }
        }
    }

    /// The fault may be in a function that nothing calls, so one that others can see has to be made
    /// local first.
    private static boolean isDisposable(Global global) {
        return global.isDeclaration()
                || global.linkage().isLocal()
                || (global instanceof Variable && global.linkage() != Global.Linkage.APPENDING);
    }
}
