package dev.rivet.conformance.bench;

import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.nio.file.Path;
import java.util.List;

/// Start-up: the smallest job, through rivet and through llc, lld and QEMU.
final class StartBench {
    private StartBench() {}

    static void run(Bench bench) {
        Path source = Project.ROOT.resolve("examples/hello.ll");
        String greeting = Project.read(source.resolveSibling("hello.expected"));
        Path object = bench.scratch().resolve("hello.o");
        Path program = bench.scratch().resolve("hello");
        List<String> link = Project.linkArguments("digest", object); // any C workload's will do
        Runnable rivet = Bench.printing(greeting, Bench.rivet("run", source));
        Runnable peers =
                () -> {
                    Peers.run(
                            "llc-22",
                            "-O2",
                            "-mtriple=riscv64-linux-gnu",
                            "-target-abi=lp64d",
                            "-mattr=+m,+a,+f,+d,+c",
                            "-filetype=obj",
                            source,
                            "-o",
                            object);
                    Peers.run("ld.lld-22", link, "-o", program);
                    Bench.printing(greeting, "qemu-riscv64", program).run();
                };
        try (var table = new Table("Seconds from IR to output", "llc+lld+qemu", Table.Ratio.COST)) {
            table.row("hello.ll", Bench.race(31, rivet, peers));
        }
    }
}
