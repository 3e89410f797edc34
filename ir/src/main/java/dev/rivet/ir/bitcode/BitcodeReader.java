package dev.rivet.ir.bitcode;

import dev.rivet.core.diag.RivetException;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.util.Parallel;
import dev.rivet.ir.Constant;
import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Function;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.verify.Verifier;

/// Reads and verifies a module in bitcode. [dev.rivet.ir.text.IrReader] takes either form.
public final class BitcodeReader {
    /// Below this much bitcode, starting a thread costs more than it saves.
    private static final int BYTES_PER_THREAD = 50_000;

    private BitcodeReader() {}

    /// @param fallback the layout of a module that names no target
    /// @throws RivetException at the first fault in the file
    public static IrModule read(SourceFile source, DataLayout fallback) {
        var reader = new ModuleReader(source, fallback);
        IrModule module = reader.module();
        Parallel.forEach(
                reader.bodies.size(),
                1 + source.bytes().length / BYTES_PER_THREAD,
                () ->
                        index -> {
                            Function function = reader.definitions().get(index);
                            function.setBody(
                                    new BodyReader(
                                                    reader.bodies.get(index),
                                                    reader.tables,
                                                    function)
                                            .read());
                            Verifier.verify(module, function.body());
                        });
        markTakenLabels(source, reader.tables);
        Verifier.verifyGlobals(module);
        return module;
    }

    private static void markTakenLabels(SourceFile source, Tables tables) {
        int firstFault = Integer.MAX_VALUE;
        for (Tables.TakenLabel label : tables.takenLabels) {
            Constant.BlockAddress address = label.address();
            if (address.function().isDeclaration()
                    || address.block() >= address.function().body().blockCount()) {
                firstFault = Math.min(firstFault, label.position());
            } else {
                address.function().body().markAddressTaken(address.block());
            }
        }
        if (firstFault != Integer.MAX_VALUE) {
            throw new RivetException(
                    Bits.locate(source, firstFault),
                    "'blockaddress' needs a function and one of its labels");
        }
    }
}
