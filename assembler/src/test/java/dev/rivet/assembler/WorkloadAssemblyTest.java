package dev.rivet.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.core.diag.SourceFile;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.isa.Isa;
import dev.rivet.core.isa.Target;
import dev.rivet.core.testing.Peers;
import dev.rivet.core.testing.Project;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// llc's assembly for real programs gives the same object through rivet as through llvm-mc.
class WorkloadAssemblyTest {
    /// `-Dworkloads=all` takes every workload, which needs half a minute of llc.
    static List<String> workloads() {
        return Project.workloadsOrAll("digest", "eigen", "rvv-filter");
    }

    @ParameterizedTest
    @MethodSource("workloads")
    void objectsAreTheSame(String name) {
        String text =
                Peers.run("llc-22", "-O2", "-o", "-", Project.workload(name).resolve("O2.ll"));
        Target target =
                Target.of(
                        Isa.parse(Project.vectorWorkloads().contains(name) ? "rv64gcv" : "rv64gc"));
        ObjectFile ours =
                Assembler.assemble(SourceFile.of(name + ".s", text), AssemblerOptions.of(target));
        assertThat(ObjectSummary.differences(ours, LlvmMc.assemble(text, target, true))).isEmpty();
    }
}
