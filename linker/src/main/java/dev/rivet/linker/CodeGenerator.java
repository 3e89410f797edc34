package dev.rivet.linker;

import dev.rivet.core.elf.ObjectFile;
import java.util.List;
import java.util.Map;

/// Lets a link take LLVM bitcode, of which the linker knows nothing.
///
/// Each module first takes part as a *stand-in*: an object with its symbols and no code. When all
/// symbols are resolved, the stand-ins that were needed are compiled, and the link starts again
/// with the result in their place.
public interface CodeGenerator {
    /// What a link has decided about the symbols of its stand-ins.
    interface Resolution {
        /// Whether the definition of `symbol` in `standIn` is the one that the program uses.
        boolean prevails(ObjectFile standIn, String symbol);

        /// Whether anything but the stand-ins may use `symbol`.
        boolean isNeededOutside(String symbol);

        /// Whether `--wrap` or a script decides what references to `symbol` mean.
        boolean isRedirected(String symbol);
    }

    /// @param name what diagnostics call the module
    ObjectFile standIn(String name, byte[] bitcode);

    /// A stand-in for bitcode that `object` carries beside its code, if that is to be used; or else
    /// `object`.
    ObjectFile preferred(ObjectFile object);

    boolean isStandIn(ObjectFile object);

    /// The object that takes the place of each stand-in. One that was merged into another has none.
    Map<ObjectFile, ObjectFile> compile(List<ObjectFile> standIns, Resolution resolution);
}
