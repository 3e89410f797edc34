package dev.rivet.conformance.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rivet.compiler.target.CompileOptions;
import dev.rivet.compiler.target.TargetChoice;
import dev.rivet.core.elf.ObjectFile;
import dev.rivet.core.isa.Target;
import dev.rivet.driver.BuildOptions;
import dev.rivet.driver.Execution;
import dev.rivet.driver.Input;
import dev.rivet.driver.Libc;
import dev.rivet.driver.Rivet;
import dev.rivet.linker.LinkOptions;
import java.util.List;

/// Links and runs programs that need no library.
final class Programs {
    private Programs() {}

    static Input input(ObjectFile object) {
        return Input.of("compiled.o", object.bytes());
    }

    /// Without relaxation, as nothing sets `gp`.
    static Execution run(Target target, Input... inputs) {
        var rivet = new Rivet();
        BuildOptions options =
                BuildOptions.DEFAULT
                        .withCompile(CompileOptions.builder().optimizer(false).build())
                        .withTarget(TargetChoice.of(target))
                        .withLibc(Libc.NONE)
                        .withLink(LinkOptions.DEFAULT.withoutRelaxation());
        return rivet.run(rivet.build(List.of(inputs), options));
    }

    /// What a program that must succeed writes.
    static byte[] output(Target target, Input... inputs) {
        Execution execution = run(target, inputs);
        assertThat(execution.status())
                .as("%s: %s", target, execution.result().diagnostics())
                .isZero();
        return execution.output();
    }
}
