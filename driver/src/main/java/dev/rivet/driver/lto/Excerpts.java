package dev.rivet.driver.lto;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rivet.compiler.Compiler;
import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ByteBuilder;
import dev.rivet.core.elf.ByteCursor;
import dev.rivet.core.util.Parallel;
import dev.rivet.driver.cache.Key;
import dev.rivet.driver.cache.Memo;
import dev.rivet.ir.Global;
import dev.rivet.ir.IrModule;
import dev.rivet.ir.link.ModuleLinker;
import dev.rivet.ir.link.Role;
import dev.rivet.ir.text.IrPrinter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// What each job takes from each unit, as a part to merge and as a key.
///
/// The functions that a unit lends to a job are cut out as the text of a small module, and the job
/// sees nothing else of the unit. So it need not be done again when the rest of the unit changes,
/// and when it is, the unit is not parsed for it. Debug information would bring much of the unit
/// into every excerpt, so a unit that has any lends as a whole.
final class Excerpts {
    private final CompileOptions options;
    private final Memo memo;
    private final Map<Job.Share, byte[]> texts =
            Collections.synchronizedMap(new IdentityHashMap<>());

    Excerpts(List<Job> jobs, CompileOptions options, Memo memo) {
        this.options = options;
        this.memo = memo;
        var byUnit = new LinkedHashMap<Unit, List<Job.Share>>();
        for (Job job : jobs) {
            for (Job.Share share : job.shares()) {
                if (!share.isOwn() && !share.unit().isDescribed && !options.inputLines()) {
                    byUnit.computeIfAbsent(share.unit(), _ -> new ArrayList<>()).add(share);
                }
            }
        }
        List<List<Job.Share>> loans = List.copyOf(byUnit.values());
        Parallel.forEach(loans.size(), options.threads(), () -> k -> cut(loans.get(k)));
    }

    /// All the excerpts of one unit are one entry of the cache.
    private void cut(List<Job.Share> loans) {
        Key key = memo.key("excerpts");
        for (Job.Share loan : loans) {
            loan.describe(key);
        }
        byte[] stored = memo.find(key);
        if (stored == null) {
            var out = new ByteBuilder();
            for (Job.Share loan : loans) {
                IrModule lent = ModuleLinker.link(nameOf(loan), List.of(loan.part(options)));
                byte[] text = IrPrinter.print(lent).getBytes(UTF_8);
                out.uleb128(text.length).bytes(text);
            }
            stored = out.toArray();
            memo.store(key, stored);
        }
        var in = new ByteCursor(nameOf(loans.getFirst()), stored);
        for (Job.Share loan : loans) {
            texts.put(loan, in.bytes(in.uleb128()));
        }
    }

    private static String nameOf(Job.Share loan) {
        return loan.unit().source.name() + " (as imported)";
    }

    /// Adds all that the share's [#part] depends on, apart from the options.
    void describe(Job.Share share, Key key) {
        byte[] text = texts.get(share);
        if (text == null) {
            share.describe(key);
        } else {
            key.add("excerpt").add(text);
        }
    }

    ModuleLinker.Part part(Job.Share share) {
        byte[] text = texts.get(share);
        if (text == null) {
            return share.part(options);
        }
        IrModule module = Compiler.read(new SourceFile(nameOf(share), text), options);
        var roles = new ArrayList<Role>();
        for (Global global : module.globals()) {
            roles.add(global.isDeclaration() ? Role.OMITTED : Role.IMPORTED);
        }
        return new ModuleLinker.Part(module, roles, share.tag(), false);
    }
}
